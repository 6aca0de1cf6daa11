#pragma once

#include "knight/judge/case_table.h"

#include <QWidget>

class QLabel;
class QTableView;

namespace linkleap {

/// Lists the cases of a POJ 3985 input, and checks a program's output for them. It is hidden while there are
/// none.
class CaseBar : public QWidget {
    Q_OBJECT

public:
    CaseBar(Background& background, QAction* previous, QAction* next);

    /// Chooses the first, if there is one.
    void setCases(std::vector<KnightCase> cases, const QString& fileName);
    void stepBy(int cases);

signals:
    void chosen(const linkleap::Scene& scene);

private:
    void makeTable();
    void goTo(int row);
    void choose(int row);
    void checkPastedOutput();
    void showCheck(const std::optional<WrongLine>& firstWrong);
    void say(const QString& words);

    CaseTable* cases_;
    QAction* previous_;
    QAction* next_;
    QLabel* name_;
    QLabel* place_;
    QLabel* verdict_;
    QTableView* table_;
};

} // namespace linkleap
