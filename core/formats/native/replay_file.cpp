#include "core/formats/native/replay_file.hpp"

#include "core/formats/io/files.hpp"
#include "core/formats/json/json_writer.hpp"
#include "core/formats/native/header.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace leapwright {
namespace {

/// As a person may type them: "rj" and "R J" mean "RJ".
std::optional<Keys> typedKeys(std::string letters) {
    std::erase(letters, ' ');
    std::ranges::transform(letters, letters.begin(), [](char c) { return c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c; });
    return keysOf(letters);
}

std::expected<Hold, std::string> holdFrom(const List& pair, std::int64_t ticksBefore) {
    if (pair.size() != 2 || !pair[0].isNumber() || !pair[1].isText()) {
        return std::unexpected<std::string>(R"(each input is a number of ticks and the keys held, such as [30, "RJ"])");
    }
    const double ticks = pair[0].number();
    if (ticks < 0 || ticks != std::floor(ticks)) {
        return std::unexpected(fmt::format("the number of ticks must be whole and not negative, not {}", ticks));
    }
    if (ticks > static_cast<double>(limits::replayTicks - ticksBefore)) {
        return std::unexpected(fmt::format("the replay is longer than the limit of {} ticks", limits::replayTicks));
    }
    const auto keys = typedKeys(pair[1].text());
    if (!keys) {
        return std::unexpected(
            fmt::format("the keys must be among L, R, J, U, D and X, not \"{:.60}\"", pair[1].text()));
    }
    return Hold{static_cast<std::int64_t>(ticks), *keys};
}

} // namespace

Result<Replay> loadReplay(const std::filesystem::path& file) {
    return readFile(file).and_then([&](std::string bytes) { return readReplayBytes(std::move(bytes), file); });
}

Result<Replay> readReplayBytes(std::string bytes, const std::filesystem::path& file) {
    const JsonText text(std::move(bytes), file);
    const auto document = parseOwnFile(text, "replay");
    if (!document) {
        return std::unexpected(document.error());
    }
    const Value& inputs = document->record()["inputs"];
    if (!inputs.isList()) {
        return std::unexpected(text.errorAt({"inputs"}, R"("inputs" must be a list, such as [[30, "R"], [1, "RJ"]])"));
    }
    Replay replay;
    std::int64_t ticks = 0;
    for (std::size_t index = 0; index < inputs.list().size(); ++index) {
        const auto hold = holdFrom(inputs.list()[index].list(), ticks);
        if (!hold) {
            return std::unexpected(text.errorAt({"inputs", std::to_string(index)}, hold.error()));
        }
        if (hold->ticks > 0) {
            replay.add(hold->keys, hold->ticks);
            ticks += hold->ticks;
        }
    }
    return replay;
}

Result<> saveReplay(const Replay& replay, const std::filesystem::path& file) {
    if (replay.ticks() > limits::replayTicks) {
        return failure(file, "", fmt::format("the replay is longer than the limit of {} ticks", limits::replayTicks));
    }
    return writeFile(file, replayToText(replay));
}

std::string replayToText(const Replay& replay) {
    Record document = headerOf("replay");
    document.set("inputs", inputsOf(replay));
    return toJson(std::move(document), 2);
}

Value inputsOf(const Replay& replay) {
    List inputs;
    for (const Hold& hold : replay.holds) {
        inputs.emplace_back(List{hold.ticks, lettersOf(hold.keys)});
    }
    return inputs;
}

} // namespace leapwright
