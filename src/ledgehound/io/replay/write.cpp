#include <ledgehound/defs/field_text.hpp>
#include <ledgehound/io/atomic_file.hpp>
#include <ledgehound/io/replay/editions.hpp>
#include <ledgehound/io/replay/keys.hpp>
#include <ledgehound/io/replay_file.hpp>
#include <ledgehound/io/write_toml.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace replay {
namespace {

constexpr std::size_t checksOnALine = 10;

std::string scriptOf(std::span<const Press> presses) {
    std::string text;
    for (const Press& press : presses) {
        text += fmt::to_string(press.tick);
        for (std::size_t index = 0; index < enumNames<Button>.size(); ++index)
            if (press.held.has(static_cast<Button>(index))) text += fmt::format(" {}", enumNames<Button>[index]);
        text += '\n';
    }
    return text;
}

std::string linesOf(std::span<const std::uint32_t> checks) {
    std::string text;
    for (std::size_t first = 0; first < checks.size(); first += checksOnALine) {
        const auto line = checks.subspan(first, std::min(checksOnALine, checks.size() - first));
        text += fmt::format("{:08x}\n", fmt::join(line, " "));
    }
    return text;
}

std::string runOf(const Recording& run, EditionWriter& editions) {
    Setup setup = run.setup;
    std::string text =
        fmt::format("\n[[run]]\nseed = \"{}\"\ninput = '''\n{}'''\nchecks = '''\n{}'''\n{}", setup.seed,
                    scriptOf(run.presses), linesOf(run.checks), tomlOf(describeSetup(setup), nullptr, "run"));
    text += "\n[run.start]\n" + editions.write(run.start, "run.start");
    const Edition* inForce = &run.start;
    for (const Order& order : run.orders) {
        const auto* const edit = std::get_if<Edition>(&order.what);
        auto words = edit ? OrderWords{} : wordsOf(std::get<Command>(order.what), *inForce);
        if (!words) continue;
        words->tick = order.tick;
        text += "\n[[run.order]]\n" + tomlOf(describeOrder(*words));
        if (!edit) continue;
        text += editions.write(*edit, "run.order");
        inForce = edit;
    }
    return text;
}

} // namespace
} // namespace replay

std::string_view thisRelease() { return LEDGEHOUND_VERSION; }

bool writeReplay(const std::filesystem::path& file, const Replay& replay, Diagnostics& diagnostics) {
    std::string text =
        fmt::format("# A Ledgehound replay. 'ledgehound replay FILE' shows it.\nformat = {}\nrelease = {}\n",
                    replayFormat, tomlString(replay.release));
    replay::EditionWriter editions;
    for (const Recording& run : replay.runs) text += replay::runOf(run, editions);
    // Half a TOML file is often good TOML, so a copy that was cut short is known by the lack of this.
    text += "\n[end]\n";
    return writeAtomically(file, text, diagnostics);
}

} // namespace ledgehound
