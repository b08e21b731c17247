#pragma once

#include "core/edit/objects.hpp"
#include "core/formats/error.hpp"

#include <QObject>

namespace leapwright {

struct Stamp {
    std::filesystem::path file;
    /// Its name is the stamp's.
    std::shared_ptr<const Level> level;
};

/// Groups of objects kept for use in any level: a folder of small level files.
class StampLibrary : public QObject {
    Q_OBJECT

public:
    explicit StampLibrary(std::filesystem::path folder, QObject* parent = nullptr);

    /// By name.
    const std::vector<Stamp>& stamps() const { return stamps_; }
    Result<Stamp> add(const QString& name, const Level& level, IdSpan ids);
    Result<> remove(const std::filesystem::path& file);

signals:
    void changed();

private:
    void sortAndTell();

    std::filesystem::path folder_;
    std::vector<Stamp> stamps_;
};

} // namespace leapwright
