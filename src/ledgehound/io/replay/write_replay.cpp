#include <ledgehound/defs/field_format.hpp>
#include <ledgehound/io/fs/output_file.hpp>
#include <ledgehound/io/replay/replay_file.hpp>
#include <ledgehound/io/replay/replay_keys.hpp>
#include <ledgehound/io/replay/replay_text.hpp>
#include <ledgehound/io/replay/target_lines.hpp>
#include <ledgehound/io/toml/write_toml.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace replay {

std::string formatReplayHeader(std::string_view recordedByVersion) {
    return fmt::format("# A Ledgehound replay. 'ledgehound replay FILE' shows it.\nformat = {}\nrelease = {}\n",
                       replayFormatVersion, quoteTomlString(recordedByVersion));
}

std::string formatReplayRunHeader(const Recording& run) {
    return fmt::format("\n[[run]]\nseed = \"{}\"\n", run.setup.seed);
}

std::string formatRunStart(const Recording& run, UnusedContentFilter& filter, ContentVersionWriter& versionWriter) {
    Setup setup = setupWithoutUnplacedEnemies(run);
    return toToml(describeSetup(setup), nullptr, "run") + "\n[run.start]\n" +
           versionWriter.write(filter.withoutUnusedContent(run.start), "run.start");
}

std::string formatCommand(const RecordedCommand& order, const ContentVersion& activeVersion,
                          UnusedContentFilter& filter, ContentVersionWriter& versionWriter) {
    const auto* const edit = std::get_if<ContentVersion>(&order.commandOrEdit);
    auto stored = edit ? StoredCommand{} : toStoredCommand(std::get<Command>(order.commandOrEdit), activeVersion);
    if (!stored) return {};
    stored->tick = order.tick;
    return "\n[[run.order]]\n" + toToml(describeStoredCommand(*stored)) +
           (edit ? versionWriter.write(filter.withoutUnusedContent(*edit), "run.order") : "");
}

namespace {

std::string formatRun(const Recording& run, ContentVersionWriter& versionWriter) {
    std::string text = formatReplayRunHeader(run);
    const auto put = [&](std::string_view piece) { text += piece; };
    const auto checkAt = [&](std::size_t tick) { return run.checksums[tick]; };
    writeInputLines(run.inputChanges, put);
    writeChecksums(run.checksums.size(), checkAt, put);
    text += formatTargetLines(run);
    UnusedContentFilter filter{run};
    text += formatRunStart(run, filter, versionWriter);
    const ContentVersion* activeVersion = &run.start;
    for (const RecordedCommand& order : run.commands) {
        text += formatCommand(order, *activeVersion, filter, versionWriter);
        if (const auto* const edit = std::get_if<ContentVersion>(&order.commandOrEdit)) activeVersion = edit;
    }
    return text;
}

} // namespace
} // namespace replay

std::string_view programVersion() { return LEDGEHOUND_VERSION; }

bool writeReplay(const std::filesystem::path& file, const Replay& replay, Diagnostics& diagnostics) {
    std::string text = replay::formatReplayHeader(replay.recordedByVersion);
    replay::ContentVersionWriter versionWriter;
    for (const Recording& run : replay.runs) text += replay::formatRun(run, versionWriter);
    return writeOutputFile(file, OutputFileKind::Replay, text.append(replay::replayEndMarker), diagnostics);
}

} // namespace ledgehound
