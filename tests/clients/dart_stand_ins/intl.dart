// The generated client names this, but the API has no dates.
class DateFormat {
  DateFormat(String pattern);
}
