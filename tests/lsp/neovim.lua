-- Types a fault, waives it through the code action, and prints what it saw. For Neovim 0.7 and later.
local config = { name = "uxhooks", cmd = { "uxhooks", "lsp" }, root_dir = vim.fn.getcwd() }
if vim.lsp.start then
  vim.lsp.start(config)
else
  vim.lsp.buf_attach_client(0, vim.lsp.start_client(config))
end

local function wait_for(count)
  assert(vim.wait(120000, function() return #vim.diagnostic.get(0) == count end, 10), "timed out")
  return vim.tbl_map(function(each)
    return { each.code, vim.diagnostic.severity[each.severity], each.lnum, each.col }
  end, vim.diagnostic.get(0))
end

local function request(method, params)
  return select(2, next(vim.lsp.buf_request_sync(0, method, params, 120000))).result
end

local seen = { opened = wait_for(1) }
vim.api.nvim_buf_set_lines(0, 1, 1, true, { '<p>😀</p><img src="new.png" width="4" height="4">' })
seen.typed = wait_for(2)

vim.api.nvim_win_set_cursor(0, { 2, 15 })
local params = vim.lsp.util.make_range_params(0, "utf-16")
params.context = { diagnostics = {}, only = { "quickfix" } }
request("workspace/executeCommand", request("textDocument/codeAction", params)[1].command)
seen.unexplained = wait_for(3)

vim.cmd("2s/: /: a spacer/")
seen.waived = wait_for(1)
seen.waiver = vim.api.nvim_get_current_line()
io.stdout:write(vim.json.encode(seen))
vim.cmd("quit!")
