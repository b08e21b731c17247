#pragma once

#include <QStringList>

namespace leapwright::bench {

struct Launch {
    /// Until a window with the file's name in its title is shown and answers.
    double milliseconds = 0;
    /// Resident, once the program has come to rest or had two seconds to.
    double megabytes = 0;
};

/// Starts an editor on a file `runs` times. Gives the median time; throws if no window comes.
Launch measureLaunch(const QString& program, const QString& file, int runs);

} // namespace leapwright::bench
