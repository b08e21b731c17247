#pragma once

#include "core/formats/format.hpp"

#include <optional>

class QWidget;

namespace leapwright {

/// Opens a Tiled or LDtk file by way of the import dialog, and remembers the user's choices for that file.
/// Nothing if the user cancels. A file that cannot be read at all gives its error with no dialog.
std::optional<Result<LoadedLevel>> importWithDialog(QWidget* parent, const std::filesystem::path& file);

/// The choices last made for that file, to load it again with no dialog.
LoadOptions rememberedImport(const std::filesystem::path& file);

} // namespace leapwright
