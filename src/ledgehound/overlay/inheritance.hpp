#pragma once

#include <ledgehound/defs/changes.hpp>
#include <ledgehound/io/data_files.hpp>

namespace ledgehound {

/// Which enemies extend which, and what their files set themselves. With it an edit of a parent reaches its children
/// as it would if it were saved and loaded.
class Inheritance {
public:
    /// No enemy extends another.
    Inheritance() = default;
    /// `loaded` and `origins` are what `options` gives.
    Inheritance(const DataOptions& options, const Data& loaded, const Origins& origins);

    /// `data`, with each child as its parent is, at any depth. A child keeps what its files set, what is among
    /// `overrides`, and what it would be invalid without.
    Data applied(const Data& data, std::span<const DataChange> overrides) const;
    /// `base`, with each child following its parent in `edited`. What `edited` changes of that is its own doing.
    Data baseline(Data base, const Data& edited) const;
    /// Where children are not as their parents are.
    std::vector<DataChange> differences(const Data& data) const;

    bool operator==(const Inheritance&) const = default;

private:
    struct Child {
        std::string id;
        std::string parent;
        std::vector<std::string> ownPaths;

        bool operator==(const Child&) const = default;
        /// What would make it the same as its parent in `parents`. Nothing if either is missing.
        std::vector<DataChange> differences(const Data& data, const Data& parents) const;
        void follow(Data& data, const Data& parents, std::span<const DataChange> overrides) const;
    };

    /// Each comes after its parent.
    std::vector<Child> children_;
};

} // namespace ledgehound
