#pragma once

#include "formats/knight_paste.h"
#include "knight/scene/scene_document.h"
#include "shell/background.h"

#include <QMimeData>

class QWidget;

namespace linkleap {

/// Takes what is pasted or dropped in Knight mode. Text of no known format goes to another mode only if the
/// user says so.
class ScenePaster : public QObject {
    Q_OBJECT

public:
    /// It takes the text that is dropped on `owner`, and asks its question there.
    ScenePaster(SceneDocument& document, Background& solver, QWidget* owner);

    void paste(const QMimeData* content);

signals:
    void sceneRead(const linkleap::Scene& scene);
    void positionRead(const linkleap::FenPosition& position);
    void tourRead(const linkleap::TourMatrix& matrix);
    void casesRead(const std::vector<linkleap::KnightCase>& cases);
    /// For the window to open. It lasts only as long as the signal.
    void passedOn(const QMimeData* content);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void take(const KnightPaste& read, const QString& text);
    void askToPassOn(const QString& text);
    void passOn(const QString& text);

    SceneDocument& document_;
    Background& solver_;
    QWidget* owner_;
    Question reading_;
};

} // namespace linkleap
