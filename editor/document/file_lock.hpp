#pragma once

#include "editor/document/qt_text.hpp"

#include <QLockFile>

namespace leapwright {

/// A lock that ends with its process, however that ends.
class FileLock : public QLockFile {
public:
    explicit FileLock(const std::filesystem::path& file) : QLockFile(toQt(file)) {
        // The system's own lock protects a live owner at any age. Process ids do not: they are used again.
        setStaleLockTime(1);
    }
};

} // namespace leapwright
