#pragma once

#include "support/environment.hpp"
#include "support/paths.hpp"
#include "support/temp_dir.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace ledgehound {

struct CommandResult {
    int status = 0;
    std::string out;
    std::string err;

    std::vector<nlohmann::json> lines() const {
        std::vector<nlohmann::json> all;
        std::istringstream stream{out};
        for (std::string line; std::getline(stream, line);) all.push_back(nlohmann::json::parse(line));
        return all;
    }
    nlohmann::json last() const { return lines().at(lines().size() - 1); }
};

/// Runs the real program, in a folder that is not the project's.
struct CommandTest : testing::Test {
    TempFolder tempFolder;

    CommandTest() { tempFolder.write("gap.txt", "..........\n.h......P.\n####..####\n"); }

    CommandResult run(std::string_view arguments) const {
        CommandResult result{runProgram(tempFolder.path(), arguments), tempFolder.read(".out"),
                             tempFolder.read(".err")};
        std::ranges::replace(result.err, static_cast<char>(std::filesystem::path::preferred_separator), '/');
        return result;
    }
};

} // namespace ledgehound
