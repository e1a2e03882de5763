#include <ledgehound/io/crash_replay.hpp>
#include <ledgehound/io/replay/writing.hpp>
#include <ledgehound/io/replay_file.hpp>

#include <algorithm>
#include <array>

namespace ledgehound {
namespace {

/// The one in force after the first `count` orders.
const Edition& editionAfter(const Recording& run, std::size_t count) {
    while (count-- > 0)
        if (const auto* const edition = std::get_if<Edition>(&run.orders[count].what)) return *edition;
    return run.start;
}

/// Gathers small pieces into fewer writes.
class Spool {
public:
    explicit Spool(platform::NewFile& file) : file_(file) {}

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
    platform::NewFile& file_;
    std::array<char, 4096> buffer_{};
    std::size_t used_ = 0;
};

} // namespace

CrashReplay::CrashReplay(const Recording& run)
    : run_(run), editions_(std::make_unique<replay::EditionWriter>()),
      head_(replay::headingOf(thisRelease()) + replay::runHeadingOf(run)), start_(replay::startOf(run, *editions_)) {}

CrashReplay::~CrashReplay() = default;

void CrashReplay::follow(Tick now, const Edition* comingEdit) {
    comingEdit_.clear();
    // Whatever is done at an earlier tick forgets what came after, and so leaves the run at its end.
    const bool atEnd = now == run_.length();
    if (run_.length() < length_ || (woundBack() && atEnd && now <= now_ + 1)) forgetOrdersFrom(std::min(now, now_));
    noteOrders();
    length_ = run_.length();
    now_ = now;
    if (!comingEdit) return;
    const Edition& inForce = run_.editionAt(atEnd ? now + 1 : now);
    replay::EditionWriter editions;
    editions.write(inForce, {});
    comingEdit_ = replay::textOf({now, *comingEdit}, inForce, editions);
}

void CrashReplay::forgetOrdersFrom(Tick tick) {
    if (std::erase_if(orders_, [&](const NotedOrder& order) { return order.tick >= tick; }) == 0) return;
    // The writer gives each edition as it differs from the last that it saw.
    editions_->write(editionAfter(run_, orders_.size()), {});
}

void CrashReplay::noteOrders() {
    while (orders_.size() < run_.orders.size()) {
        const Order& order = run_.orders[orders_.size()];
        orders_.push_back({order.tick, replay::textOf(order, editionAfter(run_, orders_.size()), *editions_)});
    }
}

void CrashReplay::writeTo(platform::NewFile& file) const {
    Spool spool{file};
    const auto put = [&](std::string_view piece) { spool.put(piece); };
    const auto ended = static_cast<std::size_t>(std::min(now_, run_.length()));
    const auto checkAt = [&](std::size_t tick) { return tick < ended ? run_.checks[tick] : unfinishedCheck; };
    put(head_);
    replay::putInput({run_.presses.begin(), std::ranges::upper_bound(run_.presses, now_, {}, &Press::tick)}, put);
    replay::putChecks(ended + 1, checkAt, put);
    put(start_);
    for (const NotedOrder& order : orders_)
        if (!woundBack() || order.tick < now_) put(order.text);
    put(comingEdit_);
    put(replay::ending);
    spool.flush();
}

} // namespace ledgehound
