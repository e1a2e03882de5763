#include "support/paths.hpp"

#include <ledgehound/scenario/formats/json_schema.hpp>

#include <gmock/gmock.h>
#include <toml++/toml.h>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include <sstream>

namespace ledgehound::json_schema_test {
namespace {

namespace fs = std::filesystem;

/// Judges TOML by one of our schemas, as an editor does.
class Editor {
public:
    explicit Editor(const std::string& kind) {
        const auto schema = nlohmann::json::parse(generateJsonSchemas().at(kind));
        valijson::SchemaParser{}.populateSchema(Adapter{schema}, schema_);
    }

    bool accepts(const toml::table& document) const {
        std::stringstream text;
        text << toml::json_formatter{document};
        const auto json = nlohmann::json::parse(text);
        return valijson::Validator{}.validate(schema_, Adapter{json}, nullptr);
    }
    bool accepts(std::string_view text) const { return accepts(toml::parse(text)); }
    bool acceptsFile(const fs::path& file) const { return accepts(toml::parse_file(file.string())); }

private:
    using Adapter = valijson::adapters::NlohmannJsonAdapter;
    valijson::Schema schema_;
};

TEST(Schemas, AcceptEveryShippedFile) {
    const fs::path data = sourcePath("data");
    EXPECT_TRUE(Editor{"game"}.acceptsFile(data / "game.toml"));
    EXPECT_TRUE(Editor{"player"}.acceptsFile(data / "player.toml"));
    for (const auto& [kind, folder] : std::map<std::string, fs::path>{
             {"enemy", "enemies"}, {"tree", "trees"}, {"room", "rooms"}, {"scenario", "scenarios"}}) {
        const Editor editor{kind};
        int judged = 0;
        for (const fs::path& file : fs::directory_iterator{data / folder}) {
            if (file.extension() != ".toml") continue;
            EXPECT_TRUE(editor.acceptsFile(file)) << file;
            ++judged;
        }
        EXPECT_GT(judged, 0) << folder;
    }
}

TEST(Schemas, CatchAnEnemysMistakes) {
    const Editor editor{"enemy"};
    EXPECT_TRUE(editor.accepts("move.run_speed = 4"));
    for (const std::string_view mistake :
         {"move.run_sped = 4", "move.run_speed = -4", "move.run_speed = 'fast'", "move.kind = 'swim'"})
        EXPECT_FALSE(editor.accepts(mistake)) << mistake;
}

TEST(Schemas, KnowEachWayToWriteATreesNode) {
    const Editor editor{"tree"};
    for (const std::string node :
         {"'stop'", "{ stop = true }", "{ wait = 2 }", "{ wait = 'pause' }", "{ wait = true, seconds = 2 }",
          "{ invert = 'grounded' }", "{ repeat = 2, do = ['stop'] }", "{ set = 'spot', to = [1, 2] }",
          "{ set = 'spot', to = 'home' }", "{ random_selector = [{ attack = 'bite', weight = 2, name = 'nip' }] }"})
        EXPECT_TRUE(editor.accepts("root = " + node)) << node;
    for (const std::string mistake :
         {"'stopp'", "'sequence'", "{ stop = 1 }", "{ wait = -1 }", "{ wait = 1, do = 'stop' }", "{ cooldown = 1 }",
          "{ sequence = [{ patrol = 1, pace = 'amble' }] }"})
        EXPECT_FALSE(editor.accepts("root = " + mistake)) << mistake;
}

} // namespace
} // namespace ledgehound::json_schema_test
