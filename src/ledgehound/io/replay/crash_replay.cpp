#include <ledgehound/io/replay/crash_replay.hpp>
#include <ledgehound/io/replay/replay_file.hpp>
#include <ledgehound/io/replay/replay_text.hpp>

#include <algorithm>
#include <array>

namespace ledgehound {
namespace {

/// The one in force after the first `count` commands.
const ContentVersion& contentVersionAfter(const Recording& run, std::size_t count) {
    while (count-- > 0)
        if (const auto* const contentVersion = std::get_if<ContentVersion>(&run.commands[count].commandOrEdit))
            return *contentVersion;
    return run.start;
}

/// Gathers small pieces into fewer writes.
class BufferedFileWriter {
public:
    explicit BufferedFileWriter(platform::SignalSafeFile& file) : file_(file) {}

    void put(std::string_view piece) {
        if (used_ + piece.size() > buffer_.size()) flush();
        if (piece.size() > buffer_.size()) return file_.write(piece);
        used_ += piece.copy(buffer_.data() + used_, piece.size());
    }
    void flush() {
        file_.write({buffer_.data(), used_});
        used_ = 0;
    }

private:
    platform::SignalSafeFile& file_;
    std::array<char, 4096> buffer_{};
    std::size_t used_ = 0;
};

} // namespace

struct CrashReplayWriter::SerializedRun {
    struct SerializedCommand {
        Tick tick = 0;
        std::string text;
    };

    replay::UnusedContentFilter filter;
    replay::ContentVersionWriter versionWriter;
    std::string start;
    std::vector<SerializedCommand> commands;
    /// The tick of the last command that may have made the filter keep more content.
    Tick filterChangedAt = -1;

    void serializeNextCommand(const Recording& run) {
        const RecordedCommand& order = run.commands[commands.size()];
        commands.push_back({order.tick, replay::formatCommand(order, contentVersionAfter(run, commands.size()), filter,
                                                              versionWriter)});
    }
};

CrashReplayWriter::CrashReplayWriter(const Recording& run)
    : run_(run), header_(replay::formatReplayHeader(programVersion()) + replay::formatReplayRunHeader(run)) {
    serializeAll();
}

CrashReplayWriter::~CrashReplayWriter() = default;

void CrashReplayWriter::syncToTick(Tick now, const ContentVersion* pendingEdit) {
    pendingEditText_.clear();
    // A change at an earlier tick truncates the recording, so the run is then at its end.
    const bool atEnd = now == run_.length();
    if (run_.length() < recordingLength_ || (isRewound() && atEnd && now <= currentTick_ + 1))
        dropCommandsFrom(std::min(now, currentTick_));
    serializeNewCommands();
    recordingLength_ = run_.length();
    currentTick_ = now;
    if (!pendingEdit) return;
    const ContentVersion& activeVersion = run_.contentVersionAt(atEnd ? now + 1 : now);
    const RecordedCommand edit{now, *pendingEdit};
    replay::UnusedContentFilter filter = serialized_->filter;
    replay::ContentVersionWriter versionWriter;
    versionWriter.write(filter.withoutUnusedContent(activeVersion), {});
    filter.add(edit, activeVersion);
    pendingEditText_ = replay::formatCommand(edit, activeVersion, filter, versionWriter);
}

void CrashReplayWriter::serializeAll() {
    auto text = std::make_unique<SerializedRun>(SerializedRun{replay::UnusedContentFilter{run_}});
    text->start = replay::formatRunStart(run_, text->filter, text->versionWriter);
    while (text->commands.size() < run_.commands.size()) text->serializeNextCommand(run_);
    if (!run_.commands.empty()) text->filterChangedAt = run_.commands.back().tick;
    serialized_ = std::move(text);
}

void CrashReplayWriter::dropCommandsFrom(Tick tick) {
    if (serialized_->filterChangedAt >= tick) return serializeAll();
    if (std::erase_if(serialized_->commands,
                      [&](const SerializedRun::SerializedCommand& order) { return order.tick >= tick; }) == 0)
        return;
    // The writer gives each content version as it differs from the last that it saw.
    serialized_->versionWriter.write(
        serialized_->filter.withoutUnusedContent(contentVersionAfter(run_, serialized_->commands.size())), {});
}

void CrashReplayWriter::serializeNewCommands() {
    while (serialized_->commands.size() < run_.commands.size()) {
        const std::size_t next = serialized_->commands.size();
        if (serialized_->filter.add(run_.commands[next], contentVersionAfter(run_, next))) return serializeAll();
        serialized_->serializeNextCommand(run_);
    }
}

void CrashReplayWriter::writeTo(platform::SignalSafeFile& file) const {
    BufferedFileWriter writer{file};
    const auto put = [&](std::string_view piece) { writer.put(piece); };
    const auto ended = static_cast<std::size_t>(std::min(currentTick_, run_.length()));
    const auto checkAt = [&](std::size_t tick) { return tick < ended ? run_.checksums[tick] : unfinishedTickChecksum; };
    put(header_);
    replay::writeInputLines(
        {run_.inputChanges.begin(), std::ranges::upper_bound(run_.inputChanges, currentTick_, {}, &InputChange::tick)},
        put);
    replay::writeChecksums(ended + 1, checkAt, put);
    put(serialized_->start);
    for (const SerializedRun::SerializedCommand& order : serialized_->commands)
        if (!isRewound() || order.tick < currentTick_) put(order.text);
    put(pendingEditText_);
    put(replay::replayEndMarker);
    writer.flush();
}

} // namespace ledgehound
