#pragma once

#include "knight/scene/scene_document.h"

#include <QLineEdit>

#include <functional>

namespace linkleap {

/// One part of the scene as text. The scene follows each key while the text makes sense. If it does not
/// when the typing ends, the cause is reported and the scene is as it was.
class SceneField : public QLineEdit {
    Q_OBJECT

public:
    using Write = std::function<QString(const Scene&)>;
    /// Gives the scene with the text applied, or throws an InputError.
    using Read = std::function<Scene(Scene, const QString&)>;

    /// `what` names the edit in the history.
    SceneField(SceneDocument& document, QString what, Write write, Read read);

signals:
    /// The typing ended, and changed the scene.
    void applied();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool event(QEvent* event) override;

private:
    /// Why the text cannot be applied. Empty if it has been.
    QString preview();
    void finish(bool keepsBadText);
    void showScene();

    SceneDocument& document_;
    QString what_;
    Write write_;
    Read read_;
    bool typing_ = false;
};

} // namespace linkleap
