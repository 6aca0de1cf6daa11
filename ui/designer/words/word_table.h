#pragma once

#include "designer/words/word_model.h"

#include <QTableView>

namespace linkleap {

/// Two columns of words and pictures, made to be typed straight through.
class WordTable : public QTableView {
    Q_OBJECT

public:
    explicit WordTable(WordModel& words);

    void goTo(ListPlace place);
    /// Takes what is still being typed into its cell.
    void finishTyping();

signals:
    void pasteWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    WordModel& words_;
};

} // namespace linkleap
