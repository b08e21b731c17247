#include "core/pack/progress_store.hpp"

#include "core/formats/io/files.hpp"
#include "core/formats/io/paths.hpp"
#include "core/formats/json/json_reader.hpp"
#include "core/formats/json/json_writer.hpp"
#include "core/formats/native/header.hpp"
#include "core/pack/pack_export.hpp"
#include "core/pack/stable_hash.hpp"

#include <fmt/format.h>

namespace leapwright {
namespace {

std::filesystem::path freeNameForDamaged(const std::filesystem::path& file) {
    std::error_code unknown;
    for (int number = 1;; ++number) {
        auto name = std::filesystem::path(file).replace_extension(fmt::format(".damaged-{}.json", number));
        if (!std::filesystem::exists(name, unknown)) {
            return name;
        }
    }
}

} // namespace

ProgressStore::ProgressStore(const std::filesystem::path& folder, std::string identity)
    : identity_(std::move(identity)),
      file_(folder / fmt::format("{}-{:016x}.progress.json", slugOf(baseNameOf(pathFromUtf8(identity_)), "pack"),
                                 StableHash().add(identity_).value())) {
    // A fault is kept for takeDamage.
    std::ignore = refresh();
}

Result<> ProgressStore::add(const PackProgress& gained) {
    return change([&](Saved& saved) { saved.progress.absorb(gained); });
}

Result<> ProgressStore::wipe() {
    return change([](Saved& saved) { saved.wiped.absorb(std::exchange(saved.progress, {})); });
}

Result<> ProgressStore::undoWipe() {
    return change([](Saved& saved) {
        saved.wiped.absorb(saved.progress);
        saved.progress = std::exchange(saved.wiped, {});
    });
}

Result<ProgressStore::Saved> ProgressStore::read() const {
    const auto parsed =
        JsonText::read(file_).and_then([](const JsonText& text) { return parseOwnFile(text, "progress"); });
    return parsed.and_then([this](const Value& document) -> Result<Saved> {
        const Record& fields = document.record();

        auto progress = progressFromValue(fields["progress"]);
        auto wiped = progressFromValue(fields["wiped"]);
        if (!progress || !wiped) {
            return failure(file_, "", "it does not hold a player's progress");
        }
        return Saved{std::move(*progress), std::move(*wiped)};
    });
}

/// Fails only if a file that cannot be read is still in the way.
Result<> ProgressStore::refresh() {
    std::error_code error;
    if (!std::filesystem::exists(file_, error)) {
        return {};
    }
    auto found = read();
    if (found) {
        if (unsaved_) {
            found->progress.absorb(saved_.progress);
            found->wiped.absorb(saved_.wiped);
        }
        saved_ = std::move(*found);
        return {};
    }
    const auto aside = freeNameForDamaged(file_);
    std::filesystem::rename(file_, aside, error);
    damage_ = Damage{found.error(), error ? std::filesystem::path() : aside};
    return error ? Result<>(std::unexpected(found.error())) : Result<>();
}

Result<> ProgressStore::change(const std::function<void(Saved&)>& edit) {
    const Result<> clear = refresh();
    edit(saved_);
    Result<> written = clear.and_then([this] {
        std::error_code reportedByWrite;
        std::filesystem::create_directories(file_.parent_path(), reportedByWrite);
        Record document = headerOf("progress");
        document.set("pack", identity_);
        document.set("progress", progressToValue(saved_.progress));
        document.set("wiped", progressToValue(saved_.wiped));
        return writeFile(file_, toJson(document, 3));
    });
    unsaved_ = !written;
    return written;
}

} // namespace leapwright
