#include "core/system/system.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace leapwright {
namespace {

std::error_code lastSystemError() {
    return {errno, std::generic_category()};
}

std::error_code writeAndFlush(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const auto written = ::write(descriptor, bytes.data(), bytes.size());
        if (written >= 0) {
            bytes.remove_prefix(written);
        } else if (errno != EINTR) {
            return lastSystemError();
        }
    }
    return ::fsync(descriptor) == 0 || errno == EINVAL ? std::error_code() : lastSystemError();
}

} // namespace

std::error_code createDurably(const std::filesystem::path& file, std::string_view bytes,
                              const std::filesystem::path& model) {
    struct stat old{};
    const bool replaces = ::lstat(model.c_str(), &old) == 0 && S_ISREG(old.st_mode);
    const int descriptor = ::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, replaces ? 0600 : 0666);
    if (descriptor < 0) {
        return lastSystemError();
    }
    if (replaces) {
        // Only root may give a file away, but anyone may keep a group that they belong to.
        [[maybe_unused]] const bool kept = ::fchown(descriptor, old.st_uid, old.st_gid) == 0 ||
                                           ::fchown(descriptor, static_cast<uid_t>(-1), old.st_gid) == 0;
        ::fchmod(descriptor, old.st_mode & 0777);
    }
    const std::error_code error = writeAndFlush(descriptor, bytes);
    return ::close(descriptor) == 0 || error ? error : lastSystemError();
}

void flushFolder(const std::filesystem::path& folder) {
    if (const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); descriptor >= 0) {
        ::fsync(descriptor);
        ::close(descriptor);
    }
}

bool isWritable(const std::filesystem::path& file) {
    return ::access(file.c_str(), W_OK) == 0;
}

bool isTerminal(std::FILE* stream) {
    return ::isatty(::fileno(stream)) != 0;
}

void lowerThreadPriority() {
#ifdef __linux__
    // On other systems this would slow the whole process.
    ::setpriority(PRIO_PROCESS, 0, 10);
#endif
}

void releaseFreedMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void keepFreedMemory() {
#ifdef __GLIBC__
    constexpr int largestKeptBlock = 32 << 20;
    ::mallopt(M_MMAP_THRESHOLD, largestKeptBlock);
    ::mallopt(M_TRIM_THRESHOLD, 2 * largestKeptBlock);
#endif
}

} // namespace leapwright
