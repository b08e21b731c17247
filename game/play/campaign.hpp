#pragma once

#include "core/pack/progress_store.hpp"
#include "game/play/pack_survey.hpp"

namespace leapwright {

/// A pack together with what the player has achieved in it.
class Campaign {
public:
    /// `file` is a pack, a folder with one in it, or a file of one or more levels in any format that can be read.
    /// A shipped pack keeps its progress wherever the program is installed; any other goes by its full path.
    static Result<std::unique_ptr<Campaign>> open(const std::filesystem::path& file,
                                                  const std::filesystem::path& progressFolder);

    Campaign(Pack pack, std::filesystem::path file, const std::filesystem::path& progressFolder);

    const Pack& pack() const { return pack_; }
    QString title() const { return QString::fromStdString(pack_.title); }
    /// At least 1.
    std::size_t size() const { return pack_.levels.size(); }
    /// Whether it was made around one level.
    bool isLoneLevel() const { return size() == 1 && !isPackFile(file_); }
    ProgressStore& store() { return store_; }
    const PackProgress& progress() const { return store_.progress(); }
    PackSurvey& survey() { return survey_; }
    /// Null until the survey has come to it.
    const LevelSummary* summaryOf(std::size_t level) const { return survey_.find(pack_.levels[level]); }

    std::string keyOf(std::size_t level) const;
    /// Null if it has not been finished.
    const LevelResult* resultOf(std::size_t level) const;
    /// The first, those that are finished, and each that follows one that is. A broken level bars nobody's way.
    bool isOpen(std::size_t level) const;
    std::size_t finishedCount() const;
    /// The first that is not finished, or else the first.
    std::size_t levelToContinue() const;

private:
    Pack pack_;
    std::filesystem::path file_;
    ProgressStore store_;
    PackSurvey survey_{PackSurvey::Depth::Looks};
};

} // namespace leapwright
