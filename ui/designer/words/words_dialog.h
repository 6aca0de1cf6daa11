#pragma once

#include "design/list_draft.h"
#include "linkup/deal/dealer.h"
#include "shell/background.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;
class QToolButton;

namespace linkleap {

class WordImporter;
class WordModel;
class WordTable;

/// Makes a shuffled, proved board of the user's own words and pictures. It stays open until a deal is found.
/// Cancel keeps what was typed, and takes back what was last erased.
class WordsDialog : public QDialog {
    Q_OBJECT

public:
    WordsDialog(Background& solver, QWidget* parent);

    /// Opens with the list that was left unfinished, or else with the design's own pairs.
    void present(const Board& design);
    WordImporter& importer() { return *importer_; }

    void accept() override;
    void reject() override;

signals:
    void dealt(const linkleap::Board& board);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// In the order of the box.
    enum class Shape : std::uint8_t { Fitted, OfDesign, Rectangle, Chosen };

    QLayout* makeSources();
    QLayout* makeShapeRow();
    void showPairsOfDesign();
    void stepHistory(bool forward);
    void askForShape();
    Shape shapeChoice() const;
    Board shapeFor(int pairs) const;
    void takeDeal(const Deal& deal);
    void refresh();
    void showFailure(const QString& text);

    Background& solver_;
    Board design_;
    WordList pairsOfDesign_;
    /// Its counts may be odd. They are evened in the background, along with the deal.
    Board shapeOfDesign_;
    int oddTilesOfDesign_ = 0;
    Board chosenShape_;
    Question dealing_;
    WordModel* words_;
    WordTable* table_;
    WordImporter* importer_;
    QToolButton* undo_;
    QToolButton* redo_;
    QPushButton* reset_ = nullptr;
    QPushButton* crop_ = nullptr;
    QCheckBox* header_ = nullptr;
    QComboBox* shape_;
    QSpinBox* width_;
    QSpinBox* height_;
    QWidget* size_;
    QLabel* note_;
    QPushButton* make_ = nullptr;
};

} // namespace linkleap
