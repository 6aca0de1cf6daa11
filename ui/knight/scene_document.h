#pragma once

#include "knight/scene.h"

#include <QUndoStack>

#include <memory>

namespace linkleap {

/// The scene on show, with its undo history and its file. It never holds a scene with a fault.
class SceneDocument : public QObject {
    Q_OBJECT

public:
    /// A scene never changes, so workers and the history share it.
    using Snapshot = std::shared_ptr<const Scene>;

    explicit SceneDocument(QObject* parent);

    const Scene& scene() const { return *shown_; }
    const Snapshot& snapshot() const { return shown_; }
    /// The scene without the edit that is being previewed.
    const Scene& committed() const { return *committed_; }
    QUndoStack& history() { return history_; }

    /// One step of the history, named `what`. A scene with a fault is refused, and nothing changes.
    bool edit(const Scene& next, const QString& what);

    /// A drag or a typed word shows as it goes, and is one step when committed.
    std::optional<SceneFault> preview(Scene next);
    void commit(const QString& what);
    void cancelPreview();

    /// Puts another scene in this one's place, as a step that can be undone. `path` may be empty.
    void replace(Scene next, const QString& path, const QString& what);
    /// Starts the history afresh.
    void resume(Scene scene);

    const QString& path() const { return path_; }
    void markSaved(const QString& path);
    bool differsFromFile() const;

    void refuse(const QString& cause) { emit refused(cause); }

signals:
    void changed(const linkleap::Scene& before);
    /// The history or the file has moved on.
    void settled();
    /// Another scene has taken this one's place, or come back.
    void replaced();
    void refused(const QString& cause);

private:
    class Step;

    void show(Snapshot scene);

    Snapshot committed_;
    Snapshot shown_;
    QString path_;
    /// What was last read from or written to `path_`.
    Snapshot saved_;
    QUndoStack history_;
};

} // namespace linkleap
