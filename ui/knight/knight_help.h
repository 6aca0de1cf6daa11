#pragma once

#include <QAction>
#include <QDialog>

namespace linkleap {

/// What Knight mode is for, its activities, and how a piece is written.
class KnightHelp : public QDialog {
    Q_OBJECT

public:
    /// `commands` are listed by their names and tool tips.
    KnightHelp(const QList<QAction*>& commands, QWidget* parent);

private:
    static QLayout* makeCommands(const QList<QAction*>& commands);
    static QLayout* makePieces();
};

} // namespace linkleap
