#pragma once

#include "formats/knight_judge.h"

#include <QWidget>

class QLabel;
class QSpinBox;

namespace linkleap {

/// Steps through the cases of a POJ 3985 input. It is hidden while there are none.
class CaseBar : public QWidget {
    Q_OBJECT

public:
    CaseBar(QAction* previous, QAction* next);

    /// Chooses the first, if there is one.
    void setCases(std::vector<KnightCase> cases, const QString& fileName);
    void stepBy(int cases);

signals:
    void chosen(const linkleap::Scene& scene);

private:
    void choose();

    std::vector<KnightCase> cases_;
    QAction* previous_;
    QAction* next_;
    QLabel* name_;
    QSpinBox* number_;
    QLabel* count_;
};

} // namespace linkleap
