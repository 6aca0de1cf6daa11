#pragma once

#include "linkup/records/daily_log.h"

#include <QDate>
#include <QDialog>

class QCalendarWidget;
class QLabel;
class QPushButton;

namespace linkleap {

/// The calendar of daily boards: a tick on each day won, the streak, and any past day to play.
class DailyDialog : public QDialog {
    Q_OBJECT

public:
    DailyDialog(const Records& records, QWidget* parent);

    /// One line to paste into a chat. Empty if that day's board has not been won.
    static QString resultLine(const DailyLog& log, QDate day);

signals:
    /// The dialog has closed.
    void dayChosen(QDate day);

private:
    void showDay();
    void playDay();

    DailyLog log_;
    QCalendarWidget* calendar_;
    QLabel* board_;
    QLabel* result_;
    QPushButton* copy_;
    QPushButton* play_;
};

} // namespace linkleap
