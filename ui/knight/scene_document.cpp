#include "knight/scene_document.h"

#include "formats/knight_text.h"

namespace linkleap {

/// Doing and undoing are the same: it swaps what it holds with what the document holds.
class SceneDocument::Step : public QUndoCommand {
public:
    Step(SceneDocument& document, Snapshot scene, std::optional<QString> path, const QString& what)
        : QUndoCommand(what), document_(document), scene_(std::move(scene)), path_(std::move(path)),
          saved_(scene_) {}

    void undo() override { redo(); }
    void redo() override {
        std::swap(document_.committed_, scene_);
        if (path_) {
            std::swap(document_.path_, *path_);
            std::swap(document_.saved_, saved_);
        }
        document_.show(document_.committed_);
        if (path_) {
            emit document_.replaced();
        }
        emit document_.settled();
    }

private:
    SceneDocument& document_;
    Snapshot scene_;
    std::optional<QString> path_;
    Snapshot saved_;
};

SceneDocument::SceneDocument(QObject* parent)
    : QObject(parent), committed_(std::make_shared<Scene>(Scene::opening())), shown_(committed_) {
    constexpr int mostSteps = 2000; // each holds a whole scene
    history_.setUndoLimit(mostSteps);
}

void SceneDocument::show(Snapshot scene) {
    if (const Snapshot before = std::exchange(shown_, std::move(scene)); *before != *shown_) {
        emit changed(*before);
    }
}

bool SceneDocument::edit(const Scene& next, const QString& what) {
    if (const auto fault = preview(next)) {
        refuse(describe(*fault, next));
        return false;
    }
    commit(what);
    return true;
}

std::optional<SceneFault> SceneDocument::preview(Scene next) {
    next = std::move(next).following(*committed_);
    const auto fault = next.fault();
    if (!fault) {
        show(std::make_shared<Scene>(std::move(next)));
    }
    return fault;
}

void SceneDocument::commit(const QString& what) {
    if (*shown_ != *committed_) {
        history_.push(new Step(*this, shown_, std::nullopt, what));
    }
}

void SceneDocument::cancelPreview() {
    show(committed_);
}

void SceneDocument::replace(Scene next, const QString& path, const QString& what) {
    history_.push(new Step(*this, std::make_shared<Scene>(std::move(next)), path, what));
}

void SceneDocument::resume(Scene scene) {
    replace(std::move(scene), {}, {});
    history_.clear();
}

void SceneDocument::markSaved(const QString& path) {
    path_ = path;
    saved_ = shown_;
    emit settled();
}

bool SceneDocument::differsFromFile() const {
    return !path_.isEmpty() && *saved_ != *shown_;
}

} // namespace linkleap
