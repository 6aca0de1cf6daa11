#pragma once

#include "knight/judge/case_table.h"
#include "knight/scene/scene_document.h"

#include <QWidget>

class QLabel;
class QTableView;

namespace linkleap {

/// Lists the cases of a POJ 3985 input, and checks a program's output for them. It is hidden while there are
/// none.
class CaseBar : public QWidget {
    Q_OBJECT

public:
    CaseBar(SceneDocument& document, Background& background);

    /// For the menu bar. A null action is a separator.
    QList<QAction*> commands() const { return {test_, nullptr, previous_, next_, nextWrong_, copy_}; }

    /// Opens the first, if there is one.
    void setCases(std::vector<KnightCase> cases, const QString& title);
    /// Goes to the first wrong answer. A `mishap`, such as a crash, is told instead.
    void showOutput(const QString& output, const QString& mishap = {});
    /// Whether cases are open, and the text looks like the answers to them.
    bool expects(const QString& text) const;

signals:
    void testWanted();
    /// A search in the narrow corridor gives the wrong answer that is on show.
    void narrowCorridorBlamed();

private:
    int row() const;
    bool isEdited() const;
    void makeTable();
    void goTo(int row);
    void openCase();
    void refresh();
    void showCheck(const std::optional<WrongLine>& firstWrong);
    void showWrong(const WrongLine& wrong, const QString& words);
    void copyCase();
    void say(const QString& words);

    SceneDocument& document_;
    Background& background_;
    Question blaming_;
    CaseTable* cases_;
    QAction* test_;
    QAction* previous_;
    QAction* next_;
    QAction* nextWrong_;
    QAction* copy_;
    QLabel* name_;
    QLabel* place_;
    QLabel* verdict_;
    QTableView* table_;
    /// Beside the verdict.
    QWidget* remedies_ = nullptr;
    QString verdictText_;
};

} // namespace linkleap
