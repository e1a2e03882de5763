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

struct CrashReplay::Text {
    struct NotedOrder {
        Tick tick = 0;
        std::string text;
    };

    replay::RunFilter filter;
    replay::EditionWriter editions;
    std::string start;
    std::vector<NotedOrder> orders;
    /// The tick of the last order that may have added to what the filter lets through.
    Tick widenedAt = -1;

    void noteNextOrderOf(const Recording& run) {
        const Order& order = run.orders[orders.size()];
        orders.push_back({order.tick, replay::textOf(order, editionAfter(run, orders.size()), filter, editions)});
    }
};

CrashReplay::CrashReplay(const Recording& run)
    : run_(run), head_(replay::headingOf(thisRelease()) + replay::runHeadingOf(run)) {
    rewrite();
}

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
    const Order edit{now, *comingEdit};
    replay::RunFilter filter = text_->filter;
    replay::EditionWriter editions;
    editions.write(filter.filtered(inForce), {});
    filter.add(edit, inForce);
    comingEdit_ = replay::textOf(edit, inForce, filter, editions);
}

void CrashReplay::rewrite() {
    auto text = std::make_unique<Text>(Text{replay::RunFilter{run_}});
    text->start = replay::startOf(run_, text->filter, text->editions);
    while (text->orders.size() < run_.orders.size()) text->noteNextOrderOf(run_);
    if (!run_.orders.empty()) text->widenedAt = run_.orders.back().tick;
    text_ = std::move(text);
}

void CrashReplay::forgetOrdersFrom(Tick tick) {
    if (text_->widenedAt >= tick) return rewrite();
    if (std::erase_if(text_->orders, [&](const Text::NotedOrder& order) { return order.tick >= tick; }) == 0) return;
    // The writer gives each edition as it differs from the last that it saw.
    text_->editions.write(text_->filter.filtered(editionAfter(run_, text_->orders.size())), {});
}

void CrashReplay::noteOrders() {
    while (text_->orders.size() < run_.orders.size()) {
        const std::size_t next = text_->orders.size();
        if (text_->filter.add(run_.orders[next], editionAfter(run_, next))) return rewrite();
        text_->noteNextOrderOf(run_);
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
    put(text_->start);
    for (const Text::NotedOrder& order : text_->orders)
        if (!woundBack() || order.tick < now_) put(order.text);
    put(comingEdit_);
    put(replay::ending);
    spool.flush();
}

} // namespace ledgehound
