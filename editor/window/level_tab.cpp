#include "editor/window/level_tab.hpp"

#include "editor/canvas/canvas.hpp"

namespace leapwright {

LevelTab::LevelTab(Level level, const std::filesystem::path& file, const std::filesystem::path& journalFolder)
    : document(std::move(level), file), journal(document, journalFolder), canvas(new Canvas(document)) {
    watch.watch(file);
}

LevelTab::~LevelTab() {
    // Not left to its parent widget: it must go before the document.
    delete canvas;
}

void LevelTab::setStamp(FileStamp stamp) {
    stamp_ = stamp;
    declined.reset();
    journal.setBase(stamp);
}

} // namespace leapwright
