#pragma once

#include "store/stored_contest.h"

#include <QDialog>

#include <variant>

class QButtonGroup;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace linkleap {

/// Chooses how two or more people play one another, who they are, and on what.
class ContestDialog : public QDialog {
    Q_OBJECT

public:
    /// What to deal, or a pack's name on the shelf.
    using Ground = std::variant<GameSetup, QString>;

    /// It opens on the stored choices. `quick` is the board of a quick game.
    ContestDialog(const GameSetup& quick, QWidget* parent);

    ContestChoices choices() const;
    /// The first two always play, under a number if they have given no name.
    std::vector<Player> players() const;
    const Ground& ground() const;

    static QString turnsRule(bool hasClock);

private:
    QLayout* makeKinds(bool isSideBySide);
    void listBoards(const GameSetup& quick, const QString& chosen);
    void showChoices();

    QButtonGroup* kinds_;
    QLabel* rule_;
    QFormLayout* form_;
    QList<QLineEdit*> names_;
    QComboBox* boards_;
    QComboBox* clock_;
    QComboBox* headStart_;
    std::vector<Ground> grounds_;
};

} // namespace linkleap
