#pragma once

#include <ledgehound/defs/data_diff.hpp>
#include <ledgehound/io/data_files.hpp>

namespace ledgehound {

/// Records which enemies extend which, and which values their files override. With it, an edit of a parent reaches its
/// children as it would after saving and loading.
class EnemyInheritance {
public:
    /// No enemy extends another.
    EnemyInheritance() = default;
    /// `loaded` and `origins` must be the result of loading `options`.
    EnemyInheritance(const DataOptions& options, const Data& loaded, const SourceMap& origins);

    /// Copies parent values to children, at any depth. A child keeps the values that its files set, those in
    /// `overrides`, and those without which it would be invalid.
    Data propagateToChildren(const Data& data, std::span<const DataChange> overrides) const;
    /// `base`, with each child inheriting from its parent in `edited`. Any remaining difference is the child's own
    /// edit.
    Data computeInheritedBaseline(Data base, const Data& edited) const;
    /// The values in which children differ from their parents.
    std::vector<DataChange> findOverrides(const Data& data) const;
    /// The parent from which an enemy's files take the value at `path`, if they do not set it themselves.
    std::optional<std::string_view> findParentThatGives(std::string_view enemy, std::string_view path) const;
    /// Those that extend it, at any depth.
    std::vector<std::string> listDescendants(std::string_view enemy) const;

    bool operator==(const EnemyInheritance&) const = default;

private:
    struct InheritingEnemy {
        std::string id;
        std::string parent;
        std::vector<std::string> overriddenPaths;

        bool operator==(const InheritingEnemy&) const = default;
        /// What would make it the same as its parent in `parents`. Nothing if either is missing.
        std::vector<DataChange> findOverrides(const Data& data, const Data& parents) const;
        void inheritFromParent(Data& data, const Data& parents, std::span<const DataChange> overrides) const;
    };

    /// Each comes after its parent.
    std::vector<InheritingEnemy> children_;
};

} // namespace ledgehound
