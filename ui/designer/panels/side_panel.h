#pragma once

#include "designer/words/word_editor.h"

#include <QWidget>

class QTabBar;

namespace linkleap {

/// The drawing tools. On a word board they fold away behind its list.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    SidePanel(DesignDocument& document, WordEditor& editor, QWidget* tools, QAction* editList);

    bool showsWords() const;
    /// The words show only if the board has some.
    void showWords(bool words);

signals:
    /// It has turned from the words to the tools, or back.
    void turned();

private:
    QTabBar* tabs_;
    bool isWordBoard_ = false;
};

} // namespace linkleap
