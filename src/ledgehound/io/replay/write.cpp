#include <ledgehound/defs/field_text.hpp>
#include <ledgehound/io/output_file.hpp>
#include <ledgehound/io/replay/keys.hpp>
#include <ledgehound/io/replay/writing.hpp>
#include <ledgehound/io/replay_file.hpp>
#include <ledgehound/io/write_toml.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace replay {

std::string headingOf(std::string_view release) {
    return fmt::format("# A Ledgehound replay. 'ledgehound replay FILE' shows it.\nformat = {}\nrelease = {}\n",
                       replayFormat, tomlString(release));
}

std::string runHeadingOf(const Recording& run) { return fmt::format("\n[[run]]\nseed = \"{}\"\n", run.setup.seed); }

std::string startOf(const Recording& run, RunFilter& filter, EditionWriter& editions) {
    Setup setup = filteredSetup(run);
    return tomlOf(describeSetup(setup), nullptr, "run") + "\n[run.start]\n" +
           editions.write(filter.filtered(run.start), "run.start");
}

std::string textOf(const Order& order, const Edition& inForce, RunFilter& filter, EditionWriter& editions) {
    const auto* const edit = std::get_if<Edition>(&order.what);
    auto words = edit ? OrderWords{} : wordsOf(std::get<Command>(order.what), inForce);
    if (!words) return {};
    words->tick = order.tick;
    return "\n[[run.order]]\n" + tomlOf(describeOrder(*words)) +
           (edit ? editions.write(filter.filtered(*edit), "run.order") : "");
}

namespace {

std::string runOf(const Recording& run, EditionWriter& editions) {
    std::string text = runHeadingOf(run);
    const auto put = [&](std::string_view piece) { text += piece; };
    const auto checkAt = [&](std::size_t tick) { return run.checks[tick]; };
    putInput(run.presses, put);
    putChecks(run.checks.size(), checkAt, put);
    RunFilter filter{run};
    text += startOf(run, filter, editions);
    const Edition* inForce = &run.start;
    for (const Order& order : run.orders) {
        text += textOf(order, *inForce, filter, editions);
        if (const auto* const edit = std::get_if<Edition>(&order.what)) inForce = edit;
    }
    return text;
}

} // namespace
} // namespace replay

std::string_view thisRelease() { return LEDGEHOUND_VERSION; }

bool writeReplay(const std::filesystem::path& file, const Replay& replay, Diagnostics& diagnostics) {
    std::string text = replay::headingOf(replay.release);
    replay::EditionWriter editions;
    for (const Recording& run : replay.runs) text += replay::runOf(run, editions);
    return writeOutput(file, OutputKind::Replay, text.append(replay::ending), diagnostics);
}

} // namespace ledgehound
