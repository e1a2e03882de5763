#pragma once

#include <ledgehound/defs/data_diff.hpp>
#include <ledgehound/io/data_files.hpp>

namespace ledgehound {

/// Which enemies extend which, and what their files set themselves. With it an edit of a parent reaches its children
/// as it would if it were saved and loaded.
class EnemyInheritance {
public:
    /// No enemy extends another.
    EnemyInheritance() = default;
    /// `loaded` and `origins` are what `options` gives.
    EnemyInheritance(const DataOptions& options, const Data& loaded, const SourceMap& origins);

    /// `data`, with each child as its parent is, at any depth. A child keeps what its files set, what is among
    /// `overrides`, and what it would be invalid without.
    Data propagate(const Data& data, std::span<const DataChange> overrides) const;
    /// `base`, with each child following its parent in `edited`. What `edited` changes of that is its own doing.
    Data baseline(Data base, const Data& edited) const;
    /// Where children are not as their parents are.
    std::vector<DataChange> findOverrides(const Data& data) const;

    bool operator==(const EnemyInheritance&) const = default;

private:
    struct Child {
        std::string id;
        std::string parent;
        std::vector<std::string> overriddenPaths;

        bool operator==(const Child&) const = default;
        /// What would make it the same as its parent in `parents`. Nothing if either is missing.
        std::vector<DataChange> findOverrides(const Data& data, const Data& parents) const;
        void inheritFromParent(Data& data, const Data& parents, std::span<const DataChange> overrides) const;
    };

    /// Each comes after its parent.
    std::vector<Child> children_;
};

} // namespace ledgehound
