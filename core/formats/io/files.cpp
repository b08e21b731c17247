#include "core/formats/io/files.hpp"

#include "core/system/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <random>
#include <vector>

namespace leapwright {
namespace {

namespace fs = std::filesystem;

/// Files written beside their targets. Those that were not put in place go away with it.
class Staging {
public:
    Staging() = default;
    Staging(const Staging&) = delete;
    Staging& operator=(const Staging&) = delete;

    ~Staging() {
        for (const Draft& draft : drafts_) {
            std::error_code ignored;
            fs::remove(draft.file, ignored);
        }
    }

    std::error_code add(const fs::path& target, std::string_view bytes) {
        std::error_code ignored;
        const auto status = fs::symlink_status(target, ignored);
        if (fs::is_directory(status)) {
            return std::make_error_code(std::errc::is_a_directory);
        }
        if (fs::is_other(status) || (fs::is_regular_file(status) && !isWritable(target))) {
            return std::make_error_code(std::errc::permission_denied);
        }
        std::random_device random;
        drafts_.push_back(
            {target.parent_path() / fmt::format(".leapwright-{:08x}{:08x}.tmp", random(), random()), target});
        return createDurably(drafts_.back().file, bytes, target);
    }

    /// The first goes last, so that it never refers to a companion that is not there yet.
    std::error_code putInPlace() {
        std::error_code error;
        for (; !drafts_.empty(); drafts_.pop_back()) {
            fs::rename(drafts_.back().file, drafts_.back().target, error);
            if (error) {
                break;
            }
            flushFolder(drafts_.back().target.parent_path());
        }
        return error;
    }

private:
    struct Draft {
        fs::path file;
        fs::path target;
    };
    std::vector<Draft> drafts_;
};

/// Where a write to `file` lands, even through a link to a file that does not exist yet.
fs::path targetOf(const fs::path& file, std::error_code& error) {
    constexpr int mostLinks = 40;
    fs::path target = fs::absolute(file, error);
    for (int links = 0; !error && links < mostLinks; ++links) {
        if (std::error_code absent; !fs::is_symlink(target, absent)) {
            return fs::canonical(target.parent_path(), error) / target.filename();
        }
        target = target.parent_path() / fs::read_symlink(target, error);
    }
    error = error ? error : std::make_error_code(std::errc::too_many_symbolic_link_levels);
    return {};
}

bool liesWithin(const fs::path& file, const fs::path& folder) {
    std::error_code error;
    const fs::path way = fs::weakly_canonical(file.parent_path(), error).lexically_relative(folder);
    return !error && !way.empty() && *way.begin() != ".." && file.has_filename() && file.filename() != "..";
}

auto writeFailure(const fs::path& file, const std::error_code& error) {
    return failure(file, "", "cannot be written: " + error.message());
}

/// `folder` has no links in it. `chosen` is what the user named, for messages.
Result<> finishWith(Staging& staging, const fs::path& folder, std::span<const Companion> companions,
                    const fs::path& chosen) {
    std::error_code error;
    for (const Companion& companion : companions) {
        const fs::path place = (folder / companion.name).lexically_normal();
        if (!liesWithin(place, folder)) {
            return failure(place, "", "lies outside the folder of the export");
        }
        fs::create_directories(place.parent_path(), error);
        error = error ? error : staging.add(place, companion.bytes);
        if (error) {
            return writeFailure(place, error);
        }
    }
    error = staging.putInPlace();
    return error ? writeFailure(chosen, error) : Result<>();
}

} // namespace

Result<std::string> readFile(const fs::path& file, std::size_t mostBytes) {
    std::error_code error;
    const auto status = fs::status(file, error);
    if (!error && !fs::is_regular_file(status)) {
        return failure(file, "", fs::is_directory(status) ? "is a folder, not a file" : "is not an ordinary file");
    }
    const auto size = error ? 0 : fs::file_size(file, error);
    if (error) {
        return failure(file, "", "cannot be read: " + error.message());
    }
    if (size > mostBytes) {
        return failure(file, "",
                       fmt::format("is larger than the limit of {} MB", static_cast<double>(mostBytes) / (1 << 20)));
    }
    std::string bytes(size, '\0');
    errno = 0;
    if (!std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
        return failure(file, "", "cannot be read: " + std::generic_category().message(errno != 0 ? errno : EIO));
    }
    return bytes;
}

std::string beginningOf(const fs::path& file, std::size_t mostBytes) {
    std::error_code error;
    const std::uintmax_t size = fs::is_regular_file(file, error) ? fs::file_size(file, error) : 0;
    if (error || size == 0) {
        return {};
    }
    std::string bytes(std::min<std::uintmax_t>(size, mostBytes), '\0');
    bytes.resize(std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes)).gcount());
    return bytes;
}

Result<> writeFile(const fs::path& file, std::string_view bytes) {
    return writeFiles(file, bytes, {});
}

Result<> writeFiles(const fs::path& file, std::string_view bytes, std::span<const Companion> companions) {
    Staging staging;
    std::error_code error;
    const fs::path target = targetOf(file, error);
    error = error ? error : staging.add(target, bytes);
    if (error) {
        return writeFailure(file, error);
    }
    return finishWith(staging, target.parent_path(), companions, file);
}

Result<> writeIntoFolder(const fs::path& folder, std::span<const Companion> files) {
    Staging staging;
    std::error_code error;
    fs::create_directories(folder, error);
    const fs::path real = error ? folder : fs::canonical(folder, error);
    return error ? writeFailure(folder, error) : finishWith(staging, real, files, folder);
}

} // namespace leapwright
