#include <ledgehound/editor/content_draft.hpp>
#include <ledgehound/editor/documents/three_way_merge.hpp>
#include <ledgehound/editor/valid_changes.hpp>

#include <algorithm>
#include <utility>

namespace ledgehound {

ContentDraft::ContentDraft(const Content& content, ContentVersion version)
    : data_(content.data()), room_(content.room()), problems_(validate(data_)), committed_(content),
      version_(std::move(version)) {}

std::vector<AppliedEdit> ContentDraft::commit(InheritMode children) {
    Data accepted = applyValidChanges(committed_.data(), data_);
    const std::vector<DataChange> changes = diffData(committed_.data(), accepted);
    std::vector<AppliedEdit> edits;
    for (const DataChange& change : changes)
        if (change.kind == DataChange::Kind::Value) edits.push_back({change.path, change.value});
    if (children == InheritMode::Propagate && !changes.empty()) accepted = propagateToChildren(accepted, changes);
    problems_ = validate(data_);

    const ContentVersion version{accepted, room_, &version_};
    if (version == version_) return edits;
    setCommitted(version.toContentReusingBakes(committed_));
    return edits;
}

Data ContentDraft::propagateToChildren(const Data& accepted, std::vector<DataChange> changes) {
    std::ranges::copy(overrides_, std::back_inserter(changes));
    Data inherited = inheritance_.propagate(accepted, changes);
    for (const DataChange& change : diffData(accepted, inherited)) applyDataChange(change, inherited, data_);
    return inherited;
}

void ContentDraft::trackOverrides(const Data& before, const Data& after) {
    if (inheritance_ == EnemyInheritance{}) return;
    const std::vector<DataChange> changes = diffData(before, after);
    const std::vector<DataChange> current = inheritance_.findOverrides(after);
    std::erase_if(overrides_, [&](const DataChange& old) {
        return anyChangeOverlaps(changes, old) || anyChangeOverlaps(current, old);
    });
    overrides_.insert(overrides_.end(), current.begin(), current.end());
}

void ContentDraft::setCommitted(const Content& content) {
    trackOverrides(committed_.data(), content.data());
    version_ = ContentVersion{content, &version_};
    committed_ = content;
    ++revision_;
}

void ContentDraft::setData(const Data& data) {
    data_ = data;
    problems_ = validate(data_);
}

void ContentDraft::replace(const Content& content) {
    setCommitted(content);
    room_ = content.room();
    discardInvalidEdits();
}

void ContentDraft::enterRoom(const Content& content) {
    if (content.data() != committed_.data()) data_ = content.data();
    room_ = content.room();
    problems_ = validate(data_);
    setCommitted(content);
}

} // namespace ledgehound
