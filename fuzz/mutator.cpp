#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <string>
#include <string_view>

/// Most changes of single bytes only break a file's syntax. These keep it, and so reach what lies behind the parser.
namespace ledgehound::fuzz {
namespace {

constexpr auto edgeCaseNumbers = std::to_array<std::string_view>(
    {"0",    "1",    "2",    "3",      "7",     "16",    "30",     "60",    "100",       "1000",       "8192",
     "0.01", "0.05", "0.25", "0.5",    "0.999", "1e-9",  "1e-320", "99999", "1000000",   "2147483647", "4294967295",
     "-1",   "-0.5", "-20",  "-99999", "1e18",  "1e308", "nan",    "inf",   "3758096385"});

struct TextSpan {
    std::size_t start = 0;
    std::size_t size = 0;
};

class TextMutator {
public:
    TextMutator(std::string text, unsigned seed) : text_(std::move(text)), random_(seed) {}

    std::string mutate() {
        switch (randomIndex(6)) {
        case 0: return replaceSpan(randomLine(), "");
        case 1: return duplicateLine(randomLine());
        case 2: return replaceWord(randomToken(letters));
        default: return replaceNumber(randomToken(digits));
        }
    }

private:
    static constexpr std::string_view digits = "0123456789.-";
    static constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz_";

    std::size_t randomIndex(std::size_t count) { return random_() % count; }

    TextSpan randomLine() {
        const std::size_t at = randomIndex(text_.size());
        const std::size_t start = text_.rfind('\n', at) + 1;
        return {start, std::min(text_.find('\n', start), text_.size() - 1) + 1 - start};
    }

    /// A number or a word.
    TextSpan randomToken(std::string_view characters) {
        const std::size_t at = text_.find_first_of(characters, randomIndex(text_.size()));
        if (at == std::string::npos) return {};
        const std::size_t start = text_.find_last_not_of(characters, at) + 1;
        return {start, std::min(text_.find_first_not_of(characters, at), text_.size()) - start};
    }

    std::string textAt(TextSpan span) const { return text_.substr(span.start, span.size); }
    std::string replaceSpan(TextSpan span, std::string_view with) { return text_.replace(span.start, span.size, with); }
    std::string duplicateLine(TextSpan line) { return replaceSpan({randomLine().start, 0}, textAt(line)); }
    std::string replaceWord(TextSpan word) { return replaceSpan(word, textAt(randomToken(letters))); }
    std::string replaceNumber(TextSpan number) {
        return replaceSpan(number, edgeCaseNumbers[randomIndex(edgeCaseNumbers.size())]);
    }

    std::string text_;
    std::minstd_rand random_;
};

} // namespace
} // namespace ledgehound::fuzz

// NOLINTBEGIN(readability-identifier-naming): these names are libFuzzer's.

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t capacity);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size, std::size_t capacity,
                                               unsigned seed) {
    if (size == 0 || seed % 2 == 0) return LLVMFuzzerMutate(bytes, size, capacity);
    const std::string text = ledgehound::fuzz::TextMutator{{bytes, bytes + size}, seed}.mutate().substr(0, capacity);
    std::ranges::copy(text, bytes);
    return text.size();
}

// NOLINTEND(readability-identifier-naming)
