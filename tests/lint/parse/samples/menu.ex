# The day's menu
def menu(assigns) do
  ~H"""
  <.link :for={dish <- @dishes} navigate={~p"/dish/#{dish}"} {@rest}>{dish.name}</.link>
  <%= if @photo do %><img src={@photo} /><% else %><%!-- none --%><% end %>
  """
end
