#include <ledgehound/io/data/tree_file.hpp>
#include <ledgehound/io/editing/rewrite_tree.hpp>
#include <ledgehound/io/fs/string_utils.hpp>
#include <ledgehound/io/toml/text_lines.hpp>

#include <fmt/format.h>

#include <numeric>

namespace ledgehound::editing {
namespace {

/// Without what its place in the tree decides.
std::vector<TreeNodeDef> listNodesAsWritten(const TreeDef& tree) {
    std::vector<TreeNodeDef> nodes = tree.nodes;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        if (hasDefaultNodeName(tree, index)) nodes[index].name.clear();
        nodes[index].depth = 0;
    }
    return nodes;
}

/// Finds the old node that each new one was.
class TreeNodeMatcher {
public:
    TreeNodeMatcher(const TreeDef& from, const TreeDef& to) : from_(from), to_(to) {
        std::vector<std::size_t> bySize(to.nodes.size());
        std::iota(bySize.begin(), bySize.end(), 0);
        std::ranges::stable_sort(bySize, std::greater{}, [&](std::size_t node) { return to.branchEnd(node) - node; });
        for (const std::size_t node : bySize) matchWholeBranch(node);
        for (std::size_t node = to.nodes.size(); node-- > 0;)
            if (!matches_[node]) matchChangedNode(node);
    }

    std::optional<std::size_t> oldNodeOf(std::size_t node) const { return matches_[node]; }
    bool hasSameValues(std::size_t old, std::size_t node) const { return oldNodes_[old] == newNodes_[node]; }
    bool isSameBranch(std::size_t old, std::size_t node) const {
        const std::size_t size = to_.branchEnd(node) - node;
        bool same = from_.branchEnd(old) - old == size;
        for (std::size_t step = 0; same && step < size; ++step)
            same = hasSameValues(old + step, node + step) && from_.nodes[old + step].depth - from_.nodes[old].depth ==
                                                                 to_.nodes[node + step].depth - to_.nodes[node].depth;
        return same;
    }

private:
    bool isUsed(std::size_t old) const { return std::ranges::count(matches_, std::optional{old}) > 0; }

    void matchWholeBranch(std::size_t node) {
        for (std::size_t old = 0; old < oldNodes_.size() && !matches_[node]; ++old)
            if (!isUsed(old) && isSameBranch(old, node))
                for (std::size_t step = 0; node + step < to_.branchEnd(node); ++step)
                    matches_[node + step] = old + step;
    }

    /// Among the nodes of its kind, the one that had the most of its children, or else its name.
    void matchChangedNode(std::size_t node) {
        int mostAlike = 0;
        std::optional<std::size_t> best;
        for (std::size_t old = 0; old < oldNodes_.size(); ++old) {
            if (isUsed(old) || oldNodes_[old].nodeKind != newNodes_[node].nodeKind) continue;
            int alike = (from_.nodes[old].name == to_.nodes[node].name ? 1 : 0) + (hasSameValues(old, node) ? 1 : 0);
            for (const std::size_t child : to_.childrenOf(node))
                alike += 2 * static_cast<int>(std::ranges::count(from_.childrenOf(old), matches_[child]));
            if (alike > mostAlike) std::tie(mostAlike, best) = std::pair{alike, old};
        }
        matches_[node] = best;
    }

    const TreeDef& from_;
    const TreeDef& to_;
    std::vector<TreeNodeDef> oldNodes_ = listNodesAsWritten(from_);
    std::vector<TreeNodeDef> newNodes_ = listNodesAsWritten(to_);
    std::vector<std::optional<std::size_t>> matches_ = std::vector<std::optional<std::size_t>>(to_.nodes.size());
};

struct TreeRootRewriter {
    const TomlEditor& file;
    std::span<const KeyPath> paths;
    const TreeDef& to;
    TreeNodeMatcher matcher;
    std::string_view text = file.text().normalizedText();

    const TomlElement* findOldElement(std::size_t node) const {
        const auto old = matcher.oldNodeOf(node);
        return old ? file.find(paths[*old]) : nullptr;
    }

    /// The comment lines directly above something that begins its line.
    std::string commentsAbove(std::size_t at, const std::string& indent) const {
        std::string comments;
        for (std::size_t begin = lineBegin(text, at); beginsLine(text, at) && begin > 0;
             begin = lineBegin(text, begin - 1)) {
            const std::string_view line = trimBlanks(lineAt(text, begin - 1));
            if (!line.empty() && !line.starts_with('#')) break;
            if (!line.empty()) comments.insert(0, fmt::format("{}{}\n", indent, line));
        }
        return comments;
    }

    std::string commentAfter(std::size_t end) const {
        const std::string_view rest = text.substr(end, lineEnd(text, end) - end);
        const std::size_t first = rest.find_first_not_of(", \t");
        return first != std::string_view::npos && rest[first] == '#' ? fmt::format(" {}", rest.substr(first)) : "";
    }

    /// A part of an old node's text, with its later lines moved to another indent.
    std::string copyText(std::size_t begin, std::size_t end, const TomlElement& node, const std::string& indent) const {
        const std::string oldBreak = fmt::format("\n{}", indentAt(text, node.begin));
        std::string copy{text.substr(begin, end - begin)};
        for (std::size_t at = copy.find(oldBreak); at != std::string::npos; at = copy.find(oldBreak, at + 1))
            copy.replace(at, oldBreak.size(), '\n' + indent);
        return copy;
    }

    std::string writeChildren(std::size_t node, const TomlElement* oldArray, const std::string& indent) const {
        const TomlElement* const model = paths.size() > 1 ? file.find(paths[1]) : nullptr;
        const std::string_view step = model ? indentAt(text, model->begin) : "";
        const std::string inner = fmt::format("{}{}", indent, step.empty() ? "  " : step);
        std::string array = fmt::format("[{}\n", oldArray ? commentAfter(oldArray->valueBegin + 1) : "");
        for (const std::size_t child : to.childrenOf(node)) {
            const TomlElement* const old = matcher.oldNodeOf(child) == std::size_t{0} ? nullptr : findOldElement(child);
            array += fmt::format("{}{}{},{}\n", old ? commentsAbove(old->begin, inner) : "", inner, write(child, inner),
                                 old ? commentAfter(old->end) : "");
        }
        return array + (oldArray ? commentsAbove(oldArray->end - 1, inner) : "") + indent + ']';
    }

    std::string write(std::size_t node, const std::string& indent) const {
        const TreeNodeKind nodeKind = to.nodes[node].nodeKind;
        const std::size_t old = matcher.oldNodeOf(node).value_or(0);
        const TomlElement* element = findOldElement(node);
        if (element && element->kind == TomlElement::Kind::Header) element = nullptr;
        if (element && matcher.isSameBranch(old, node))
            return copyText(element->valueBegin, element->end, *element, indent);

        const KeyPath children = paths[old] / (hasChildrenUnderDoKey(nodeKind) ? "do" : nameOf(nodeKind));
        const TomlElement* const array = element && canHaveChildren(nodeKind) && file.valueAt(children).starts_with('[')
                                             ? file.find(children)
                                             : nullptr;
        if (!array || !matcher.hasSameValues(old, node))
            return formatTreeNode(to, node, writeChildren(node, array, indent), TreeValues::NonDefault);
        return copyText(element->valueBegin, array->valueBegin, *element, indent) + writeChildren(node, array, indent) +
               copyText(array->end, element->end, *element, indent);
    }
};

} // namespace

std::string rewriteTreeRoot(const TomlEditor& file, const TreeDef& from, std::span<const KeyPath> paths,
                            const TreeDef& to) {
    return TreeRootRewriter{file, paths, to, {from, to}}.write(0, "");
}

} // namespace ledgehound::editing
