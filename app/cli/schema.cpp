#include "app/cli/commands.hpp"
#include "core/formats/exports/schemas.hpp"

namespace leapwright::cli {

ExitStatus run(const Schema& command) {
    return deliver(schemaText(command.name), command.output);
}

} // namespace leapwright::cli
