#pragma once

#include "design/word_list.h"
#include "linkup/deal/dealer.h"
#include "shell/background.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace linkleap {

class WordImporter;
class WordTable;

/// Makes a shuffled, proved board of the user's own words and pictures. It stays open until a deal is found,
/// and keeps its list when it is cancelled.
class WordsDialog : public QDialog {
    Q_OBJECT

public:
    WordsDialog(Background& solver, QWidget* parent);

    /// Opens with the design's own pairs, or with the list as it was left if those are the same as last time.
    void present(const Board& design);
    WordImporter& importer() { return *importer_; }

    void accept() override;
    void reject() override;

signals:
    void dealt(const linkleap::Board& board);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// In the order of the box.
    enum class Shape : std::uint8_t { Fitted, OfDesign, Rectangle, Chosen };

    QLayout* makeSources();
    QLayout* makeShapeRow();
    void showList(const WordList& list);
    void askForFiles(const QString& title, const QString& filter,
                     const std::function<void(const QStringList&)>& take);
    void askForShape();
    Shape shapeChoice() const;
    Board shapeFor(int pairs) const;
    void takeDeal(const Deal& deal);
    void refresh();
    void showFailure(const QString& text);

    Background& solver_;
    Board design_;
    Board shapeOfDesign_;
    Board chosenShape_;
    Question dealing_;
    WordTable* table_;
    WordImporter* importer_;
    QPushButton* crop_ = nullptr;
    QCheckBox* header_ = nullptr;
    QComboBox* shape_;
    QWidget* size_;
    QSpinBox* width_;
    QSpinBox* height_;
    QLabel* note_;
    QPushButton* make_ = nullptr;
};

} // namespace linkleap
