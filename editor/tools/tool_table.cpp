#include "editor/tools/tool_table.hpp"

namespace leapwright {

std::span<const ToolEntry> toolTable() {
    static const std::vector<ToolEntry> table{
        {ToolId::Select, "select", Tool::tr("Select"), Qt::Key_S, false, makeSelectTool},
    };
    return table;
}

const ToolEntry& entryOf(ToolId tool) {
    return toolTable()[static_cast<std::size_t>(tool)];
}

} // namespace leapwright
