#pragma once

#include "core/check/check.hpp"
#include "core/pack/pack.hpp"

#include <QImage>
#include <QObject>
#include <QThreadPool>

namespace leapwright {

struct LevelSummary {
    QString name;
    /// Why it cannot be opened; if this is not empty, neither is there anything below.
    QString fault;
    QImage thumbnail;
    std::uint64_t fingerprint = 0;
    int coins = 0;

    struct Checked {
        Verdict finish = Verdict::Unknown;
        int unknownTargets = 0;
        QStringList errors;
    };
    std::optional<Checked> checked;
};

/// Opens a pack's levels in the background, for their names, thumbnails and, if wanted, verdicts.
class PackSurvey : public QObject {
    Q_OBJECT

public:
    enum class Depth : std::uint8_t { Looks, Verdicts };

    explicit PackSurvey(Depth depth);
    ~PackSurvey() override;

    /// Gives up what is under way, and begins on the levels that are not known yet.
    void survey(const Pack& pack);
    /// Of a file that has changed, or of all. Follow either with `survey`.
    void forget(const std::filesystem::path& file);
    void forgetAll() { summaries_.clear(); }
    /// Null until it is known.
    const LevelSummary* find(const PackEntry& entry) const;

signals:
    void changed();

private:
    using Key = std::pair<std::filesystem::path, std::string>;

    void work(const Pack& pack, const std::vector<PackEntry>& wanted, bool checking, const std::stop_token& stop);

    Depth depth_;
    std::map<Key, LevelSummary> summaries_;
    std::stop_source stop_;
    QThreadPool worker_;
};

/// Its own name, or else its file's.
QString nameOf(const Level& level, const PackEntry& entry);

} // namespace leapwright
