#include <ledgehound/editor/content_draft.hpp>
#include <ledgehound/editor/documents/three_way_merge.hpp>
#include <ledgehound/editor/valid_changes.hpp>

#include <algorithm>
#include <utility>

namespace ledgehound {

ContentDraft::ContentDraft(const Content& content, ContentVersion version)
    : data_(content.data()), room_(content.room()), validationProblems_(validate(data_)), committedContent_(content),
      version_(std::move(version)) {}

std::vector<CommittedValueEdit> ContentDraft::commit(InheritancePropagation children) {
    Data accepted = applyValidChanges(committedContent_.data(), data_);
    const std::vector<DataChange> changes = diffData(committedContent_.data(), accepted);
    std::vector<CommittedValueEdit> edits;
    for (const DataChange& change : changes)
        if (change.kind == DataChange::Kind::Value) edits.push_back({change.path, change.value});
    if (children == InheritancePropagation::Propagate && !changes.empty())
        accepted = propagateAcceptedChanges(accepted, changes);
    validationProblems_ = validate(data_);

    const ContentVersion version{accepted, room_, &version_};
    if (version == version_) return edits;
    setCommittedContent(version.toContentReusingBakes(committedContent_));
    return edits;
}

Data ContentDraft::propagateAcceptedChanges(const Data& accepted, std::vector<DataChange> changes) {
    std::ranges::copy(inheritanceOverrides_, std::back_inserter(changes));
    Data inherited = inheritance_.propagateToChildren(accepted, changes);
    for (const DataChange& change : diffData(accepted, inherited)) applyDataChange(change, inherited, data_);
    return inherited;
}

void ContentDraft::updateInheritanceOverrides(const Data& before, const Data& after) {
    if (inheritance_ == EnemyInheritance{}) return;
    const std::vector<DataChange> changes = diffData(before, after);
    const std::vector<DataChange> current = inheritance_.findOverrides(after);
    std::erase_if(inheritanceOverrides_, [&](const DataChange& old) {
        return anyChangeOverlaps(changes, old) || anyChangeOverlaps(current, old);
    });
    inheritanceOverrides_.insert(inheritanceOverrides_.end(), current.begin(), current.end());
}

void ContentDraft::setCommittedContent(const Content& content) {
    updateInheritanceOverrides(committedContent_.data(), content.data());
    version_ = ContentVersion{content, &version_};
    committedContent_ = content;
    ++revision_;
}

void ContentDraft::setData(const Data& data) {
    data_ = data;
    validationProblems_ = validate(data_);
}

void ContentDraft::replace(const Content& content) {
    setCommittedContent(content);
    room_ = content.room();
    discardInvalidEdits();
}

void ContentDraft::enterRoom(const Content& content) {
    if (content.data() != committedContent_.data()) data_ = content.data();
    room_ = content.room();
    validationProblems_ = validate(data_);
    setCommittedContent(content);
}

} // namespace ledgehound
