#pragma once

#include <ledgehound/io/data_files.hpp>
#include <ledgehound/io/fs/output_file.hpp>

namespace ledgehound {

struct RoomDef;

/// Checks where a command will write, before its work starts: each output can be written, and replaces no input, no
/// file of another kind and no other output. Name the inputs first.
class OutputPathChecker {
public:
    using Path = std::filesystem::path;

    /// The built-in data and assets are inputs of every command.
    explicit OutputPathChecker(Diagnostics& diagnostics, const DataOptions& data = {});

    /// A file, or a folder with all that is in it.
    void addInput(const std::optional<Path>& path);
    /// The room's file, and the images of an imported level.
    void addInput(const Path& roomFile, const RoomDef& room);

    /// These do nothing without a path.
    void checkFile(std::string_view flag, const std::optional<Path>& file, OutputFileKind kind);
    /// For a folder in which the command names files of this kind. Call it after checking the files.
    void checkFolder(std::string_view flag, const std::optional<Path>& folder, OutputFileKind kind);
    /// A save is read and then replaced, and its reader refuses a file of another kind.
    void checkSaveFile(const std::optional<Path>& file);

private:
    struct Output {
        std::string_view flag;
        Path path;
    };

    /// Makes the checks that hold for a file of any kind. False, and reported, if one fails.
    bool reserveOutput(std::string_view flag, const Path& file);
    bool reportError(const Path& path, const std::string& cause);

    Diagnostics& diagnostics_;
    /// Both have symbolic links resolved.
    std::vector<Path> inputs_;
    std::vector<Output> outputs_;
};

} // namespace ledgehound
