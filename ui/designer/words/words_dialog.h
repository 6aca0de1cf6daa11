#pragma once

#include "design/lesson.h"
#include "formats/document.h"
#include "shell/background.h"

#include <QDialog>

class QDialogButtonBox;
class QLabel;
class QLineEdit;
class QMimeData;
class QPushButton;
class QToolButton;

namespace linkleap {

class LayoutChoice;
class ListChoices;
class ListImporter;
class PhotoImporter;
class WordModel;
class WordTable;

/// Makes a shuffled, proved board or a lesson of the user's own words and pictures. It stays open until that
/// is done. Cancel keeps what was typed, and takes back what was last erased.
class WordsDialog : public QDialog {
    Q_OBJECT

public:
    /// Is given the boards and their name. `isNew` is true if the dialog was presented with no design. It
    /// returns false if the boards were not taken.
    using Receiver = std::function<bool(std::vector<Level> levels, const std::string& name, bool isNew)>;

    WordsDialog(Background& solver, Receiver receiver, QWidget* parent);

    /// Opens with the list that was left unfinished, or else with the design's own pairs.
    void present(const std::optional<Board>& design);
    /// The design's shape was chosen for the list, so it stays however long that is.
    void keepShape();
    /// Shows the list by itself. One that was unfinished comes back when the dialog closes.
    void importList(const ListFile& list, const QString& path);
    PhotoImporter& photos() { return *photos_; }

    void accept() override;
    void reject() override;

signals:
    /// The imported list is to be read as a board after all.
    void boardWanted(const linkleap::ListFile& list, const QString& path);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* makeSources();
    QDialogButtonBox* makeButtons();
    /// Pictures, folders, a list's file, or a list as text.
    void take(const QMimeData& offered);
    void showPairsOfDesign();
    void bringBackUnfinished();
    void stepHistory(bool forward);
    void takeDeals(std::vector<Deal> deals);
    void refresh();
    void showFailure(const QString& text);

    Background& solver_;
    Receiver receiver_;
    std::optional<Board> design_;
    WordList pairsOfDesign_;
    /// The file that was opened as a list, with its path.
    std::optional<std::pair<ListFile, QString>> opened_;
    /// The list that was unfinished when it was.
    WordList setAside_;
    Question dealing_;
    WordModel* words_;
    WordTable* table_;
    ListImporter* lists_;
    PhotoImporter* photos_;
    ListChoices* choices_;
    LayoutChoice* layout_;
    QToolButton* undo_;
    QToolButton* redo_;
    QLineEdit* name_;
    QAbstractButton* hidesAll_;
    QLabel* note_;
    QPushButton* reset_ = nullptr;
    QPushButton* asBoard_ = nullptr;
    QPushButton* crop_ = nullptr;
    QWidget* namesPhotos_ = nullptr;
    QPushButton* make_ = nullptr;
};

} // namespace linkleap
