#pragma once

#include "knight/scene_document.h"
#include "shell/autosave.h"

namespace linkleap {

class KnightCanvas;

/// Everything that knight mode writes: the scene's file, its autosave, and pictures of the view.
class SceneFiles : public QObject {
    Q_OBJECT

public:
    /// Resumes the last scene into `document`. Dialogs and problems are shown on `owner`.
    SceneFiles(SceneDocument& document, QWidget* owner);

    void save();
    void saveAs();
    bool saveTo(const QString& path);
    /// `suffix` is png or svg.
    void exportView(KnightCanvas& canvas, const QString& suffix);
    void waitForAutosave() { autosave_.waitForWrites(); }

signals:
    void saved(const QString& path);

private:
    void askForPath(const QString& caption, const QString& kind, const QString& suffix,
                    const std::function<void(const QString&)>& chosen);
    bool write(const QString& path, const QByteArray& content);

    SceneDocument& document_;
    QWidget* owner_;
    Autosave autosave_;
};

} // namespace linkleap
