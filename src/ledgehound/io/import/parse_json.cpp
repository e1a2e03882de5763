#include <ledgehound/io/import/json_node.hpp>
#include <ledgehound/io/import/quota.hpp>
#include <ledgehound/io/limits.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <utility>

namespace ledgehound::levels {
namespace {

/// The parser tells no positions but those of errors, so this notes how far it has read.
struct PositionTrackingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    const char** furthest;

    const char& operator*() const { return *at; }
    PositionTrackingIterator& operator++() {
        *furthest = at++;
        return *this;
    }
    bool operator==(const PositionTrackingIterator& other) const { return at == other.at; }
};

/// How many values it would make, found before they take the memory: one for each key, and one for each item of an
/// array that is not a number.
std::size_t countJsonValues(std::string_view text) {
    std::size_t values = 0;
    bool afterKey = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        const bool begins = letter == '{' || letter == '[' || letter == '"' || letter == 't' || letter == 'f';
        if (begins && !afterKey) ++values;
        if (letter > ' ') afterKey = letter == ':';
        if (letter != '"') continue;
        for (++at; at < text.size() && text[at] != '"'; ++at)
            if (text[at] == '\\') ++at;
    }
    return values;
}

class JsonNodeBuilder final : public nlohmann::json::json_sax_t {
public:
    explicit JsonNodeBuilder(std::shared_ptr<const SourceFile> file)
        : file_(std::move(file)), furthest_(file_->text.data()) {}

    JsonNode build() {
        const char* const begin = furthest_;
        nlohmann::json::sax_parse(PositionTrackingIterator{begin, &furthest_},
                                  PositionTrackingIterator{begin + file_->text.size(), &furthest_}, this);
        return std::move(openContainers_.front().items.front());
    }

    bool null() override {
        key_.clear();
        return true;
    }
    bool boolean(bool value) override { return add(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return addNumber(static_cast<double>(value)); }
    bool number_unsigned(number_unsigned_t value) override { return addNumber(static_cast<double>(value)); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return addNumber(value); }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool key(string_t& name) override {
        key_ = std::move(name);
        return true;
    }
    bool start_object(std::size_t /*size*/) override { return begin(); }
    bool start_array(std::size_t /*size*/) override { return begin(); }
    bool end_object() override { return end(); }
    bool end_array() override { return end(); }
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        const std::string_view message = error.what();
        makeNodeHere().throwError(fmt::format("this JSON is damaged or cut short: {:.120}",
                                              message.substr(std::min(message.find(": ") + 2, message.size()))));
    }

private:
    JsonNode makeNodeHere() {
        return {.key = std::exchange(key_, {}),
                .file = file_,
                .offset = static_cast<std::size_t>(furthest_ - file_->text.data())};
    }
    bool add(std::string text) {
        openContainers_.back().items.emplace_back(makeNodeHere()).text = std::move(text);
        return true;
    }
    bool addNumber(double value) {
        if (!key_.empty()) return add(fmt::to_string(value));
        openContainers_.back().numbers.push_back(value);
        return true;
    }
    bool begin() {
        if (openContainers_.size() > maxJsonNestingDepth)
            makeNodeHere().throwError(fmt::format("it nests more than {} deep", maxJsonNestingDepth));
        openContainers_.push_back(makeNodeHere());
        return true;
    }
    bool end() {
        openContainers_[openContainers_.size() - 2].items.push_back(std::move(openContainers_.back()));
        openContainers_.pop_back();
        return true;
    }

    std::shared_ptr<const SourceFile> file_;
    const char* furthest_;
    std::string key_;
    std::vector<JsonNode> openContainers_{1};
};

} // namespace

JsonNode parseJson(const std::shared_ptr<const SourceFile>& file) {
    ImportLimitCounter{limits::maxLevelValues, "values"}.consume(countJsonValues(file->text), {.file = file});
    return JsonNodeBuilder{file}.build();
}

} // namespace ledgehound::levels
