#pragma once

#include "play/dialogs/my_boards_reader.h"
#include "store/pack_shelf.h"

#include <QDialog>

class QListWidget;
class QPushButton;

namespace linkleap {

/// The packs that the user has opened and the boards that they have saved. Each signal comes once the dialog
/// has closed.
class OwnBoardsDialog : public QDialog {
    Q_OBJECT

public:
    OwnBoardsDialog(PackShelf& packs, Background& solver, QWidget* parent);

signals:
    void packChosen(const QString& name);
    void boardChosen(const linkleap::Board& board);

private:
    /// A pack's name on the shelf, a board, or nothing for a file that could not be read.
    using Entry = std::variant<std::monostate, QString, Board>;

    void addBoard(const MyBoardsReader::Reading& reading);
    void addEntry(Entry entry, const QIcon& picture, const QString& text);
    Entry chosen() const;
    void showChoice();
    void play();
    void removePack();

    PackShelf& packs_;
    MyBoardsReader reader_;
    std::vector<Entry> entries_;
    QListWidget* list_;
    QPushButton* play_;
    QPushButton* remove_;
};

} // namespace linkleap
