#include "core/pack/pack_export.hpp"

#include "core/formats/formats.hpp"
#include "core/formats/io/paths.hpp"
#include "core/formats/native/level_file.hpp"
#include "core/formats/native/replay_file.hpp"
#include "core/formats/native/tuning_file.hpp"
#include "core/pack/timed_run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <random>

namespace leapwright {
namespace {

namespace fs = std::filesystem;

/// The suffix that goes with a picture's content; empty for anything else.
std::string_view pictureSuffixOf(std::string_view bytes, const fs::path& file) {
    struct Signature {
        std::string_view start;
        std::string_view suffix;
    };
    constexpr std::array signatures{Signature{"\x89PNG\r\n\x1a\n", ".png"}, Signature{"\xff\xd8\xff", ".jpg"},
                                    Signature{"GIF87a", ".gif"}, Signature{"GIF89a", ".gif"}};
    for (const Signature& signature : signatures) {
        if (bytes.starts_with(signature.start)) {
            return signature.suffix;
        }
    }
    if (hasSuffix(file, ".bmp") && bytes.starts_with("BM")) {
        return ".bmp";
    }
    return hasSuffix(file, ".svg") && bytes.contains("<svg") ? ".svg" : "";
}

/// Fills a folder that nobody else sees yet.
class PackCopier {
public:
    explicit PackCopier(fs::path folder) : folder_(std::move(folder)) {}

    std::vector<std::string> warnings;

    Result<fs::path> copyTuning(const fs::path& source) {
        fs::path target = folder_ / fmt::format("shared{}", tuningSuffix);
        return loadTuning(source)
            .and_then([&](const TuningFile& tuning) { return saveTuning(tuning, target); })
            .transform([&] { return target; });
    }

    Result<PackEntry> copyLevel(Level level, const fs::path& source, std::size_t number, const fs::path& sharedTuning) {
        level.origin.clear();
        if (sharedTuning.empty()) {
            level.tuningLink.reset();
        } else {
            level.tuningLink->file = sharedTuning;
        }
        Result<> copied;
        forEachImage(level, [&](ImageFile& image) { copied = copied.and_then([&] { return copyPicture(image); }); });
        const fs::path target = folder_ / fmt::format("{:02}-{}{}", number, slugOf(level.name, "level"), levelSuffix);
        return copied.and_then([&] { return saveLevel(level, target); })
            .and_then([&] { return copyReplay(level, source, target); })
            .transform([&] { return PackEntry{target}; });
    }

private:
    template <class Visit>
    static void forEachImage(Level& level, Visit visit) {
        visit(level.art.background);
        visit(level.art.hero);
        for (Layer& layer : level.layers) {
            visit(layer.image);
        }
        for (UserKind& kind : level.userKinds) {
            visit(kind.image);
        }
        for (auto& shared : level.tilesets) {
            Tileset tileset = *shared;
            visit(tileset.image);
            for (auto& [index, tile] : tileset.tiles) {
                visit(tile.image);
            }
            shared = std::make_shared<const Tileset>(std::move(tileset));
        }
    }

    static Result<> copyReplay(const Level& level, const fs::path& source, const fs::path& target) {
        const auto replay = loadReplay(replayFileOf(source));
        const auto run = replay ? timeRun(World(level), *replay) : std::nullopt;
        return run ? saveReplay(run->replay, replayFileOf(target)) : Result<>();
    }

    /// Points the image into the folder, even if it could not be copied.
    Result<> copyPicture(ImageFile& image) {
        if (image.empty()) {
            return {};
        }
        const auto [place, isNew] = pictures_.try_emplace(image.path);
        const fs::path& source = place->first;
        Result<> written;
        if (isNew) {
            const auto bytes = readFile(source);
            std::error_code error;
            const std::string_view suffix = bytes ? pictureSuffixOf(*bytes, fs::canonical(source, error)) : "";
            place->second = folder_ / "art" /
                            fmt::format("{}-{}{}", pictures_.size(), slugOf(baseNameOf(source), "picture"), suffix);
            if (suffix.empty()) {
                warnings.push_back(fmt::format("{} was left out: {}", utf8Of(source),
                                               bytes ? "it is not a picture" : bytes.error().cause));
            } else {
                fs::create_directory(folder_ / "art", error);
                written = writeFile(place->second, *bytes);
            }
        }
        image.path = place->second;
        return written;
    }

    fs::path folder_;
    std::map<fs::path, fs::path> pictures_;
};

Result<PackExport> fillFolder(const Pack& pack, const fs::path& folder, const ExportProgress& progress) {
    PackCopier copier(folder);
    Pack copy{.title = pack.title, .description = pack.description, .extra = pack.extra};
    if (!pack.tuning.empty()) {
        const auto tuning = copier.copyTuning(pack.tuning);
        if (!tuning) {
            return std::unexpected(tuning.error());
        }
        copy.tuning = *tuning;
    }
    for (const PackEntry& entry : pack.levels) {
        if (progress && !progress(static_cast<double>(copy.levels.size()) / static_cast<double>(pack.levels.size()))) {
            return failure({}, "", "the export was cancelled");
        }
        const auto copied = loadPackLevel(pack, entry).and_then([&](LoadedLevel loaded) {
            return copier.copyLevel(std::move(loaded.level), entry.file, copy.levels.size() + 1, copy.tuning);
        });
        if (!copied) {
            return std::unexpected(copied.error());
        }
        copy.levels.push_back(*copied);
    }
    const fs::path file = folder / (slugOf(pack.title, "levels") + std::string(packSuffix));
    return savePack(copy, file).transform([&] { return PackExport{file, std::move(copier.warnings)}; });
}

} // namespace

Result<PackExport> exportPack(const Pack& pack, const fs::path& folder, const ExportProgress& progress) {
    std::error_code error;
    fs::path target = fs::weakly_canonical(fs::absolute(folder, error), error);
    if (!target.has_filename()) {
        target = target.parent_path();
    }
    if (fs::exists(target, error) && !(fs::is_directory(target, error) && fs::is_empty(target, error))) {
        return failure(folder, "", "a pack is exported only to a new or empty folder");
    }
    const fs::path draft = target.parent_path() / fmt::format(".leapwright-export-{:08x}", std::random_device()());
    if (!fs::create_directory(draft, error)) {
        return failure(folder, "", fmt::format("the folder cannot be made: {}", error.message()));
    }
    auto exported = fillFolder(pack, draft, progress).and_then([&](PackExport done) -> Result<PackExport> {
        fs::rename(draft, target, error);
        if (error) {
            return failure(folder, "", fmt::format("the folder cannot be made: {}", error.message()));
        }
        done.packFile = target / done.packFile.filename();
        return done;
    });
    if (!exported) {
        fs::remove_all(draft, error);
    }
    return exported;
}

std::string slugOf(std::string_view text, std::string_view fallback) {
    std::string slug;
    for (const char c : text.substr(0, 48)) {
        if (c >= 'A' && c <= 'Z') {
            slug += static_cast<char>(c - 'A' + 'a');
        } else if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) {
            slug += c;
        } else if (!slug.empty() && !slug.ends_with('-')) {
            slug += '-';
        }
    }
    if (slug.ends_with('-')) {
        slug.pop_back();
    }
    return slug.empty() ? std::string(fallback) : slug;
}

} // namespace leapwright
