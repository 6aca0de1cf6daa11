#pragma once

#include "designer/packs/pack_document.h"
#include "linkup/solve/winnability.h"
#include "shell/background.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace linkleap {

/// Builds a pack. It stays open beside the canvas, so that boards can be drawn and added one after another.
class PackEditor : public QDialog {
    Q_OBJECT

public:
    /// `design` gives the board that is on the canvas.
    PackEditor(std::function<Board()> design, Background& solver, QWidget* parent);

    PackDocument& document() { return document_; }
    /// Asks first, if that would lose changes.
    void openPack(Pack pack, const QString& path);

signals:
    void editWanted(const linkleap::Board& board);
    void playWanted(const linkleap::Pack& pack);

private:
    QLayout* makeList();
    QLayout* makeForm();
    QLayout* makeFooter();
    /// Enabled only while a level is chosen.
    QPushButton* makeLevelButton(const QString& text, const std::function<void()>& pressed);
    QLineEdit* makeField(const char* name, const std::function<std::string&(Pack&)>& text);

    void readFiles(const QStringList& paths, bool toOpen);
    void addLevels(std::vector<Level> levels);
    void replaceByDesign();
    void moveLevel(int from, int to);
    void removeLevel();
    void putBack();
    void checkLevels();
    /// Lists the levels afresh.
    void showPack(int chosen);
    void showChosen();
    void showName(int level);

    std::function<Board()> design_;
    Background& solver_;
    PackDocument document_{this};
    Question reading_;
    Question checking_;
    /// By level. Empty until they are known.
    std::vector<Verdict> verdicts_;
    QPushButton* putBack_ = nullptr;
    QListWidget* list_;
    QLabel* note_;
    QLineEdit* title_ = nullptr;
    QLineEdit* author_ = nullptr;
    QLineEdit* name_ = nullptr;
    QLineEdit* tip_ = nullptr;
    QLineEdit* message_ = nullptr;
    QList<QWidget*> needALevel_;
};

} // namespace linkleap
