#pragma once

#include "core/formats/error.hpp"
#include "core/pack/pack_progress.hpp"

#include <functional>

namespace leapwright {

/// One pack's progress on disk. Each change is saved at once, atomically, on top of what another window has saved.
/// If saving fails the change still holds in memory, and is saved with the next.
class ProgressStore {
public:
    /// `identity` tells the pack from all others, as its full path does. Nothing is written until there is progress.
    ProgressStore(const std::filesystem::path& folder, std::string identity);

    const std::filesystem::path& file() const { return file_; }
    const PackProgress& progress() const { return saved_.progress; }

    Result<> add(const PackProgress& gained);
    /// Starts afresh. What there was stays in the file until it is restored.
    Result<> wipe();
    bool canUndoWipe() const { return !saved_.wiped.empty(); }
    /// Brings back all that was wiped, and keeps what was gained since.
    Result<> undoWipe();

    struct Damage {
        FileError fault;
        /// Empty if the file could not be moved either, in which case nothing is saved over it.
        std::filesystem::path keptAs;
    };
    /// Gives once that the file could not be read, and what became of it.
    std::optional<Damage> takeDamage() { return std::exchange(damage_, std::nullopt); }

private:
    struct Saved {
        PackProgress progress;
        PackProgress wiped;
    };

    Result<Saved> read() const;
    Result<> refresh();
    Result<> change(const std::function<void(Saved&)>& edit);

    std::string identity_;
    std::filesystem::path file_;
    Saved saved_;
    bool unsaved_ = false;
    std::optional<Damage> damage_;
};

} // namespace leapwright
