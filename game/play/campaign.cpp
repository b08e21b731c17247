#include "game/play/campaign.hpp"

#include "core/formats/formats.hpp"
#include "core/formats/io/paths.hpp"
#include "core/pack/shipped.hpp"

#include <QCoreApplication>

namespace leapwright {
namespace {

std::string identityOf(const std::filesystem::path& file) {
    const std::filesystem::path programFolder = QCoreApplication::applicationDirPath().toStdU16String();
    return utf8Of(isShipped(file, programFolder) ? file.lexically_relative(shippedLevelsFolder(programFolder)) : file);
}

Result<Pack> packAround(const std::filesystem::path& file) {
    return loadLevel(file).transform([&](const LoadedLevel& loaded) {
        if (loaded.levelNames.size() < 2) {
            return Pack{.title = nameOf(loaded.level, {file}).toStdString(), .levels = {{file}}};
        }
        Pack pack{.title = baseNameOf(file)};
        for (const std::string& name : loaded.levelNames) {
            pack.levels.push_back({file, name});
        }
        return pack;
    });
}

} // namespace

Result<std::unique_ptr<Campaign>> Campaign::open(const std::filesystem::path& file,
                                                 const std::filesystem::path& progressFolder) {
    std::error_code error;
    if (std::filesystem::is_directory(file, error)) {
        const auto packs = packFilesIn(file);
        if (packs.size() != 1) {
            return failure(file, "",
                           packs.empty() ? "this folder holds no NAME.pack.json"
                                         : "this folder holds several packs; name one of them");
        }
        return open(packs.front(), progressFolder);
    }
    auto pack = isPackFile(file) ? loadPack(file) : packAround(file);
    if (!pack) {
        return std::unexpected(pack.error());
    }
    if (pack->levels.empty()) {
        return failure(file, "", "this pack has no levels");
    }
    return std::make_unique<Campaign>(std::move(*pack), std::filesystem::weakly_canonical(file, error), progressFolder);
}

Campaign::Campaign(Pack pack, std::filesystem::path file, const std::filesystem::path& progressFolder)
    : pack_(std::move(pack)), file_(std::move(file)), store_(progressFolder, identityOf(file_)) {}

std::string Campaign::keyOf(std::size_t level) const {
    const PackEntry& entry = pack_.levels[level];
    const std::string name = isPackFile(file_) ? referenceTo(entry.file, file_) : utf8Of(file_.filename());
    return entry.levelName.empty() ? name : name + "#" + entry.levelName;
}

const LevelResult* Campaign::resultOf(std::size_t level) const {
    const auto found = progress().levels.find(keyOf(level));
    return found == progress().levels.end() ? nullptr : &found->second;
}

bool Campaign::isOpen(std::size_t level) const {
    if (level == 0 || resultOf(level) != nullptr || resultOf(level - 1) != nullptr) {
        return true;
    }
    const LevelSummary* before = summaryOf(level - 1);
    return before != nullptr && !before->fault.isEmpty() && isOpen(level - 1);
}

std::size_t Campaign::finishedCount() const {
    std::size_t count = 0;
    for (std::size_t level = 0; level < size(); ++level) {
        count += resultOf(level) != nullptr ? 1 : 0;
    }
    return count;
}

std::size_t Campaign::levelToContinue() const {
    for (std::size_t level = 0; level < size(); ++level) {
        if (resultOf(level) == nullptr) {
            return level;
        }
    }
    return 0;
}

} // namespace leapwright
