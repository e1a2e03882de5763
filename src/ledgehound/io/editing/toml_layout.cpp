#include <ledgehound/io/document.hpp>
#include <ledgehound/io/editing/toml_layout.hpp>
#include <ledgehound/io/text.hpp>

namespace ledgehound::editing {
namespace {

std::string keyNamed(std::string_view written) {
    if (!written.starts_with('"') && !written.starts_with('\'')) return std::string{written};
    Diagnostics ignored;
    const auto document = parseToml(std::string{written} + " = 0", {}, ignored);
    return document ? document->as<Node::Members>()->front().key : std::string{written};
}

class Scanner {
public:
    explicit Scanner(std::string_view text) : text_(text) {}

    std::vector<Spot> scan() && {
        KeyPath section;
        while (skipFiller())
            if (text_[at_] == '[')
                section = header();
            else
                pair(section, false);
        return std::move(spots_);
    }

private:
    bool sees(std::string_view characters) const {
        return at_ < text_.size() && characters.find(text_[at_]) != std::string_view::npos;
    }

    void step() { at_ = at_ < text_.size() ? std::min(text_.size(), endOfToken(text_, at_)) : at_; }

    /// False at the end of the text.
    bool skipFiller() {
        while (sees(" \t\n,#")) step();
        return at_ < text_.size();
    }

    /// Without the blanks around it.
    std::string_view upTo(std::string_view stops) {
        const std::size_t begin = at_;
        while (at_ < text_.size() && !sees(stops)) step();
        return trimmed(text_.substr(begin, at_ - begin));
    }

    std::size_t endOf(std::string_view part) const {
        return static_cast<std::size_t>(part.data() - text_.data()) + part.size();
    }

    std::size_t itemsSoFar(const KeyPath& list) const {
        for (auto spot = spots_.rbegin(); spot != spots_.rend(); ++spot)
            if (spot->kind == Spot::Kind::Header && spot->path.size() > list.size() && spot->path.startsWith(list)) {
                const auto* const index = std::get_if<std::size_t>(&spot->path.steps[list.size()]);
                return index ? *index + 1 : 0;
            }
        return 0;
    }

    KeyPath header() {
        Spot spot{.kind = Spot::Kind::Header, .begin = at_};
        const bool ofList = text_.substr(at_).starts_with("[[");
        if (ofList) step();
        do {
            step();
            spot.path = spot.path / keyNamed(upTo(".]"));
            // On the way, a list stands for its latest item.
            if (const std::size_t items = itemsSoFar(spot.path); items > 0 && sees("."))
                spot.path = spot.path / (items - 1);
        } while (sees("."));
        if (ofList) spot.path = spot.path / itemsSoFar(spot.path);
        while (sees("]")) step();
        spot.keyEnd = spot.valueBegin = spot.end = at_;
        return spots_.emplace_back(std::move(spot)).path;
    }

    void pair(const KeyPath& home, bool enclosed) {
        Spot spot{.path = home, .home = home, .enclosed = enclosed, .begin = at_};
        for (bool more = true; more; step()) {
            const std::string_view key = upTo(".=");
            spot.path = spot.path / keyNamed(key);
            spot.keyEnd = endOf(key);
            more = sees(".");
        }
        skipFiller();
        value(std::move(spot));
    }

    void value(Spot spot) {
        const KeyPath path = spot.path;
        const std::size_t index = spots_.size();
        spot.valueBegin = at_;
        spots_.push_back(std::move(spot));
        if (!sees("[{")) {
            spots_[index].end = endOf(upTo(",]}#\n"));
            return;
        }
        const bool isArray = sees("[");
        step();
        for (std::size_t count = 0; skipFiller() && !sees("]}"); ++count)
            if (isArray)
                value({Spot::Kind::Item, path / count, path, true, at_, at_});
            else
                pair(path, true);
        step();
        spots_[index].end = at_;
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::vector<Spot> spots_;
};

} // namespace

std::vector<Spot> layoutOf(std::string_view text) { return Scanner{text}.scan(); }

} // namespace ledgehound::editing
